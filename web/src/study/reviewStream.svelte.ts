import type { Protocol, ReviewBegan, ScoreBreakdown, Verdict } from "../protocol/generated";
import { request, ApiError, linesOf } from "./api";
import { tellApart } from "./format";

/** One seat's deal, as its verdicts come in. It outlives a look at the replay. */
export class ReviewStream {
  began = $state.raw<ReviewBegan | null>(null);
  verdicts = $state.raw<Verdict[]>([]);
  breakdown = $state.raw<ScoreBreakdown | null>(null);
  failure = $state.raw<unknown>(null);
  /** The place of the verdict that is being looked at. */
  shown = $state(0);

  #fetching = new AbortController();

  constructor(
    readonly record: ArrayBuffer,
    readonly deal: number,
    readonly seat: number,
    shown: number,
  ) {
    this.shown = shown;
  }

  /** Fetches it, unless it is complete. */
  start(): void {
    if (this.breakdown) return;
    const { signal } = (this.#fetching = new AbortController());
    [this.verdicts, this.failure] = [[], null];
    this.#read(`study/review?deal=${this.deal}&seat=${this.seat}`, { method: "POST", body: this.record, signal }).catch(
      (error: unknown) => signal.aborted || (this.failure = error),
    );
  }

  stop(): void {
    this.#fetching.abort();
  }

  async #read(path: string, init: RequestInit): Promise<void> {
    for await (const line of linesOf<Protocol["review"]>(await request(path, init))) {
      if (line.type === "verdict") tellApart(line.position.board);
      if (line.type === "began") this.began = line;
      else if (line.type === "verdict") this.verdicts = [...this.verdicts, line];
      else this.breakdown = line;
    }
    if (!this.breakdown) throw new ApiError("unreachable");
    if (this.shown >= this.verdicts.length) this.shown = 0;
  }
}
