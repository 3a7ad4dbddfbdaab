import type { Beat } from "../protocol/types";
import { fly } from "./flight";
import { type Frame, framesOf, type Scene } from "./scene";

/** A cue that runs later than this is only caught up with: it neither flies nor sounds. */
const LATE_MS = 400;

interface Cue {
  at: number;
  run(onTime: boolean): void;
}

interface Crew {
  root(): HTMLElement | null;
  perform?(frame: Frame, scene: Scene): void;
}

/** One queue of beats, played against the clock, so that a slow device drops frames and stays in step. */
export class Show {
  scene = $state.raw<Scene | null>(null);

  #crew: Crew;
  #cues: Cue[] = [];
  #endsAt = 0;
  #alarm: number | undefined;

  constructor(crew: Crew) {
    this.#crew = crew;
  }

  get msLeft(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  /** Queues an action behind all that is queued, and a pause behind it. */
  cue(run: () => void, ms = 0): void {
    this.#cues.push({ at: this.#reserve(ms), run });
  }

  cueBeat(beat: Beat): void {
    const start = this.#reserve(beat.ms);
    for (const frame of framesOf(beat)) {
      this.#cues.push({ at: start + frame.at * beat.ms, run: (onTime) => this.#draw(frame, onTime ? beat.ms : 0) });
    }
  }

  play(): void {
    clearTimeout(this.#alarm);
    for (let cue = this.#cues[0]; cue; cue = this.#cues[0]) {
      const early = cue.at - performance.now();
      if (early > 0) {
        this.#alarm = setTimeout(() => this.play(), early);
        return;
      }
      this.#cues.shift();
      cue.run(-early < LATE_MS);
    }
  }

  jumpToEnd(): void {
    const cues = this.#cues;
    this.stop();
    for (const cue of cues) cue.run(false);
  }

  stop(): void {
    clearTimeout(this.#alarm);
    this.#cues = [];
    this.#endsAt = 0;
  }

  #reserve(ms: number): number {
    const start = Math.max(performance.now(), this.#endsAt);
    this.#endsAt = start + ms;
    return start;
  }

  #draw(frame: Frame, beatMs: number): void {
    if (!this.scene) return;
    const [next, root] = [frame.change(this.scene), this.#crew.root()];
    const change = () => (this.scene = next);
    if (beatMs && frame.flight && root && !document.hidden) fly(root, beatMs * frame.flight, frame.seat, change);
    else change();
    if (beatMs) this.#crew.perform?.(frame, next);
  }
}
