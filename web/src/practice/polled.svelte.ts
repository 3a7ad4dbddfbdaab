import { call } from "../player/api";
import { Attempt } from "../player/attempt.svelte";
import { player } from "../player/player.svelte";

const FIRST_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 30_000;

/** An answer about the player that is fetched again, less and less often, while the server is still working on it. */
export class Polled<Answer> {
  /** Null for a browser that is no player yet, and undefined until the server has answered. */
  answer = $state.raw<Answer | null>();
  readonly attempt = new Attempt();
  #path: string;

  constructor(path: string, isPending: (answer: Answer) => boolean) {
    this.#path = path;
    let wait = FIRST_WAIT_MS;
    void this.load();
    $effect(() => {
      if (!this.answer || !isPending(this.answer)) return;
      const timer = setTimeout(() => this.load(), wait);
      wait = Math.min(1.3 * wait, LONGEST_WAIT_MS);
      return () => clearTimeout(timer);
    });
  }

  load(): Promise<void> {
    return this.attempt.run(async () => {
      await player.load();
      this.answer = player.me ? await call<Answer>("GET", this.#path) : null;
    });
  }
}
