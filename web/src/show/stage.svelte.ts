import { buzz } from "../device/buzz";
import { makeNoise } from "../device/sound";
import type { Board, Update, Waiting, You } from "../protocol/generated";
import type { Beat } from "../protocol/types";
import { type Frame, type Scene, sceneOf } from "./scene";
import { Show } from "./show.svelte";
import { boardBefore, turnsIn } from "./turns";

/** How far the page may fall behind the table before it jumps. */
const SLACK_MS = 600;

interface State {
  board: Board | null;
  you: You | null;
  /** With the moment at which it arrived, from which its times count. */
  waiting: (Waiting & { heardAt: number }) | null;
}

/** The match as the player has seen it so far: no score or prompt gets ahead of the cards. */
export class Stage {
  /** The element in which cards fly. */
  root: HTMLElement | null = null;
  you = $state.raw<State["you"]>(null);
  waiting = $state.raw<State["waiting"]>(null);
  /** Whether cards are on the move. */
  busy = $state(false);
  /** This deal's beats, once shown. */
  log = $state.raw<Beat[]>([]);
  /** The beats shown since the last whole view, of which a screen reader is told. */
  shown = $state.raw<Beat[]>([]);

  #latest: State = { board: null, you: null, waiting: null };
  #crew = { root: () => this.root, perform: (frame: Frame, scene: Scene) => this.#perform(frame, scene) };
  #live = new Show(this.#crew);
  #again = $state.raw<Show | null>(null);
  #makesSound: () => boolean;

  constructor(makesSound: () => boolean) {
    this.#makesSound = makesSound;
  }

  get scene(): Scene | null {
    return (this.#again ?? this.#live).scene;
  }

  get repeating(): boolean {
    return this.#again !== null;
  }

  receive(update: Update): void {
    const { board = this.#latest.board, you = this.#latest.you, waiting, beats = [], log } = update;
    const timed = waiting === undefined ? this.#latest.waiting : waiting && { ...waiting, heardAt: performance.now() };
    const anotherMatch = board?.match !== this.#latest.board?.match;
    const state = (this.#latest = { board, you, waiting: timed });
    if (log || anotherMatch) {
      this.close();
      this.log = log ?? [];
      this.shown = [];
      this.#live.scene = null;
    }
    if (beats.length) this.stopRepeating();
    for (const beat of beats) this.#cueBeat(beat, state);
    this.#live.cue(() => this.#settle(state));
    if (waiting && this.#live.msLeft > waiting.opens_in + SLACK_MS) this.#live.jumpToEnd();
    this.#live.play();
  }

  repeatLastTurn(): void {
    const [scene, turn] = [this.#live.scene, turnsIn(this.log).at(-1)];
    if (!scene || !turn || this.busy) return;
    this.stopRepeating();
    const again = (this.#again = new Show(this.#crew));
    again.scene = sceneOf(boardBefore(scene.board, turn), null, scene.hand);
    again.cue(() => {}, 500);
    for (const beat of turn.beats) if (beat.type !== "count") again.cueBeat(beat);
    again.cue(() => this.stopRepeating());
    again.play();
  }

  stopRepeating(): void {
    this.#again?.stop();
    this.#again = null;
  }

  sound(...noise: Parameters<typeof makeNoise>): void {
    if (this.#makesSound()) makeNoise(...noise);
  }

  close(): void {
    this.#live.stop();
    this.stopRepeating();
  }

  #cueBeat(beat: Beat, { board, you }: State): void {
    this.#live.cue(() => {
      this.busy = true;
      if (beat.type !== "deal" || !board) return;
      this.log = [];
      this.#live.scene = sceneOf({ ...board, rows: [] }, you?.seat ?? null, you?.hand ?? []);
    });
    this.#live.cueBeat(beat);
    this.#live.cue(() => {
      this.log = [...this.log, beat];
      this.shown = [...this.shown.slice(-80), beat];
    });
  }

  #settle({ board, you, waiting }: State): void {
    const before = this.#live.scene;
    const scene = board && sceneOf(board, you?.seat ?? null, you?.hand ?? []);
    // What the beats showed of this turn stays in sight, which the board alone doesn't tell.
    this.#live.scene = scene && before ? { ...scene, plays: before.plays, news: before.news } : scene;
    this.you = you;
    this.waiting = waiting;
    this.busy = false;
  }

  #perform({ noise }: Frame, scene: Scene): void {
    if (!noise) return;
    const placed = scene.plays.length - scene.board.face_up.length;
    this.sound(noise, scene.count || placed);
    if (scene.take?.phase === "charging" && scene.take.beat.seat === scene.seat) buzz([90, 50, 180]);
  }
}
