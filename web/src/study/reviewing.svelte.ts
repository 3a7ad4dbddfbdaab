import type { Protocol, ReviewBegan, Split, Verdict } from "../protocol/generated";
import { ask, Failure, linesOf } from "./api";

/** One seat's deal, as its verdicts come in. */
export class Reviewing {
  began = $state.raw<ReviewBegan | null>(null);
  verdicts = $state.raw<Verdict[]>([]);
  split = $state.raw<Split | null>(null);
  failure = $state.raw<unknown>(null);

  /** Gives a function that stops it. */
  start(record: Blob, deal: number, seat: number): () => void {
    const stop = new AbortController();
    this.#read(`study/review?deal=${deal}&seat=${seat}`, { method: "POST", body: record, signal: stop.signal }).catch(
      (error: unknown) => stop.signal.aborted || (this.failure = error),
    );
    return () => stop.abort();
  }

  async #read(path: string, init: RequestInit): Promise<void> {
    for await (const line of linesOf<Protocol["review"]>(await ask(path, init))) {
      if (line.type === "began") this.began = line;
      else if (line.type === "verdict") this.verdicts = [...this.verdicts, line];
      else this.split = line;
    }
    if (!this.split) throw new Failure("unreachable");
  }
}
