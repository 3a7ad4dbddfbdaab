import { SvelteSet } from "svelte/reactivity";
import { range } from "../protocol/cards";
import type { Protocol, ScoreBreakdown, Verdict } from "../protocol/generated";
import { ApiError, linesOf, type MatchSource, requestAbout } from "./api";
import { tellApart } from "./format";

export const MS_FOR_EXAMPLES = 300_000;

/** The dearest mistake among some verdicts. */
const worstOf = <Each extends { verdict: Verdict }>(judged: Each[]): Each | undefined =>
  judged.filter(({ verdict }) => verdict.grade).sort((left, right) => right.verdict.loss - left.verdict.loss)[0];

/** One seat's deal, as its verdicts come in. */
export class DealReview {
  decisions = $state(0);
  verdicts = $state.raw<Verdict[]>([]);
  breakdown = $state.raw<ScoreBreakdown | null>(null);
  failure = $state.raw<unknown>(null);
  /** The numbers of the mistakes that are no longer puzzles, since they have been tried or given up. */
  readonly answered = new SvelteSet<number>();

  constructor(
    readonly source: MatchSource,
    readonly deal: number,
    readonly seat: number,
  ) {}

  get mistakes(): Verdict[] {
    return this.verdicts.filter(({ grade }) => grade);
  }

  get worst(): Verdict | undefined {
    return worstOf(this.verdicts.map((verdict) => ({ verdict })))?.verdict;
  }

  async load(signal: AbortSignal): Promise<void> {
    this.failure = null;
    try {
      for await (const line of linesOf<Protocol["review"]>(await this.#post("review", {}, signal))) {
        if (line.type === "began") this.decisions = line.decisions;
        else if (line.type === "split") this.breakdown = line;
        else this.#add(line);
      }
      if (!this.breakdown) throw new ApiError("unreachable");
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
  }

  examples(number: number): Promise<Response> {
    return this.#post("examples", { number }, AbortSignal.timeout(MS_FOR_EXAMPLES));
  }

  /** It takes the place of an estimate. */
  #add(verdict: Verdict): void {
    tellApart(verdict.position.board);
    this.verdicts = [...this.verdicts.slice(0, verdict.number), verdict, ...this.verdicts.slice(verdict.number + 1)];
  }

  #post(path: string, query: Record<string, number>, signal: AbortSignal): Promise<Response> {
    return requestAbout(this.source, path, { ...query, deal: this.deal, seat: this.seat }, { signal });
  }
}

/** One seat's match. It outlives a look at the replay. */
export class MatchReview {
  readonly deals: DealReview[];
  #loading = new AbortController();

  constructor(
    source: MatchSource,
    deals: number,
    readonly seat: number,
  ) {
    this.deals = range(0, deals - 1).map((deal) => new DealReview(source, deal, seat));
  }

  /** Whether every deal that is over has been reviewed. */
  get complete(): boolean {
    return this.deals.every(
      ({ breakdown, failure }) => breakdown || (failure instanceof ApiError && failure.reason === "unfinished"),
    );
  }

  get accuracy(): number | null {
    const parts = this.deals.flatMap(({ breakdown }) => (breakdown?.accuracy == null ? [] : [breakdown]));
    const atStake = parts.reduce((sum, { at_stake }) => sum + at_stake, 0);
    if (!atStake) return parts[0]?.accuracy ?? null;
    return parts.reduce((sum, { accuracy, at_stake }) => sum + (accuracy ?? 0) * at_stake, 0) / atStake;
  }

  get worst(): { deal: number; verdict: Verdict } | undefined {
    return worstOf(this.deals.flatMap(({ deal, verdicts }) => verdicts.map((verdict) => ({ deal, verdict }))));
  }

  /** Fetches the deals that are missing, one after another, beginning with this one. */
  async start(first: number): Promise<void> {
    this.stop();
    const { signal } = (this.#loading = new AbortController());
    for (const deal of [...this.deals.slice(first), ...this.deals.slice(0, first)]) {
      if (!deal.breakdown && !signal.aborted) await deal.load(signal);
    }
  }

  stop(): void {
    this.#loading.abort();
  }
}
