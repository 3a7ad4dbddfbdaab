import { failureMessage } from "./api";

/** Runs a button's request, one at a time, and keeps why it failed. */
export class Attempt {
  busy = $state(false);
  #error = $state.raw<unknown>(null);

  get problem(): string {
    return this.#error ? failureMessage(this.#error) : "";
  }

  async run(request: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    [this.busy, this.#error] = [true, null];
    try {
      await request();
    } catch (error) {
      this.#error = error;
    }
    this.busy = false;
  }
}
