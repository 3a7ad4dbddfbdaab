import type { Beat } from "../protocol/types";
import { animateCards } from "./cardMotion";
import { type Frame, framesOf, type Scene } from "./scene";

/** An action that runs later than this changes the scene without motion or sound. */
const LATE_MS = 400;

interface ScheduledAction {
  at: number;
  run(onTime: boolean): void;
}

interface TimelineHooks {
  root(): HTMLElement | null;
  perform?(frame: Frame, scene: Scene): void;
}

/** A queue of beats (the steps of an animation), played against the clock, so that a slow device drops frames and stays in step. */
export class Timeline {
  scene = $state.raw<Scene | null>(null);

  #hooks: TimelineHooks;
  #queue: ScheduledAction[] = [];
  #endsAt = 0;
  #timer: number | undefined;

  constructor(hooks: TimelineHooks) {
    this.#hooks = hooks;
  }

  get msLeft(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  /** Queues an action behind all that is queued, and a pause behind it. */
  enqueue(run: () => void, ms = 0): void {
    this.#queue.push({ at: this.#reserve(ms), run });
  }

  enqueueBeat(beat: Beat): void {
    const start = this.#reserve(beat.ms);
    for (const frame of framesOf(beat)) {
      this.#queue.push({ at: start + frame.at * beat.ms, run: (onTime) => this.#draw(frame, onTime ? beat.ms : 0) });
    }
  }

  play(): void {
    clearTimeout(this.#timer);
    for (let action = this.#queue[0]; action; action = this.#queue[0]) {
      const early = action.at - performance.now();
      if (early > 0) {
        this.#timer = setTimeout(() => this.play(), early);
        return;
      }
      this.#queue.shift();
      action.run(-early < LATE_MS);
    }
  }

  /** Shifts everything, so that it ends in that many milliseconds. */
  endIn(ms: number): void {
    const ahead = this.msLeft - ms;
    for (const action of this.#queue) action.at -= ahead;
    this.#endsAt -= ahead;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.#endsAt = 0;
  }

  #reserve(ms: number): number {
    const start = Math.max(performance.now(), this.#endsAt);
    this.#endsAt = start + ms;
    return start;
  }

  #draw(frame: Frame, beatMs: number): void {
    if (!this.scene) return;
    const [next, root] = [frame.change(this.scene), this.#hooks.root()];
    const change = () => (this.scene = next);
    if (beatMs && frame.flight && root && !document.hidden)
      animateCards(root, beatMs * frame.flight, frame.seat, change);
    else change();
    if (beatMs) this.#hooks.perform?.(frame, next);
  }
}
