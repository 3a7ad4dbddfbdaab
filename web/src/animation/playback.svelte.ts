import { vibrate } from "../device/vibration";
import { playSound } from "../device/sound";
import type { Board, Update, Waiting, You } from "../protocol/generated";
import type { Beat } from "../protocol/types";
import { type Frame, type Scene, sceneOf } from "./scene";
import { Timeline } from "./timeline.svelte";
import { boardBefore, handBefore, turnsIn } from "./turns";

/** How far the page may fall behind the server before it catches up. */
const MOST_LAG_MS = 600;

interface State {
  board: Board | null;
  you: You | null;
  /** With the moment at which it arrived, from which its times count. */
  waiting: (Waiting & { receivedAt: number }) | null;
}

/** The match as the player has seen it so far: no score or prompt gets ahead of the cards. */
export class Playback {
  /** The element within which cards are animated. */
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
  #hooks = { root: () => this.root, perform: (frame: Frame, scene: Scene) => this.#perform(frame, scene) };
  #live = new Timeline(this.#hooks);
  #again = $state.raw<Timeline | null>(null);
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
    const { board = this.#latest.board, you = this.#latest.you, waiting, log, animation } = update;
    const beats = animation?.beats ?? update.beats ?? [];
    const timed =
      waiting === undefined ? this.#latest.waiting : waiting && { ...waiting, receivedAt: performance.now() };
    const anotherMatch = board?.match !== this.#latest.board?.match;
    const state = (this.#latest = { board, you, waiting: timed });
    if (log || anotherMatch) {
      this.close();
      const seat = you?.seat ?? null;
      this.log = (animation ? log?.slice(0, -beats.length) : log) ?? [];
      this.shown = [];
      this.#live.scene = animation ? sceneOf(animation.before, seat, handBefore(you?.hand ?? [], seat, beats)) : null;
    }
    if (beats.length) this.stopRepeating();
    for (const beat of beats) this.#enqueueBeat(beat, state);
    this.#live.enqueue(() => this.#settle(state));
    if (waiting && (animation || this.#live.msLeft > waiting.opens_in + MOST_LAG_MS))
      this.#live.endIn(waiting.opens_in);
    this.#live.play();
  }

  repeatLastTurn(): void {
    const [scene, turn] = [this.#live.scene, turnsIn(this.log).at(-1)];
    if (!scene || !turn || this.busy) return;
    this.stopRepeating();
    const again = (this.#again = new Timeline(this.#hooks));
    again.scene = sceneOf(boardBefore(scene.board, turn), null, scene.hand);
    again.enqueue(() => {}, 500);
    for (const beat of turn.beats) if (beat.type !== "count") again.enqueueBeat(beat);
    again.enqueue(() => this.stopRepeating());
    again.play();
  }

  stopRepeating(): void {
    this.#again?.stop();
    this.#again = null;
  }

  sound(...sound: Parameters<typeof playSound>): void {
    if (this.#makesSound()) playSound(...sound);
  }

  close(): void {
    this.#live.stop();
    this.stopRepeating();
  }

  #enqueueBeat(beat: Beat, { board, you }: State): void {
    this.#live.enqueue(() => {
      this.busy = true;
      if (beat.type !== "deal" || !board) return;
      this.log = [];
      this.#live.scene = sceneOf({ ...board, rows: [] }, you?.seat ?? null, you?.hand ?? []);
    });
    this.#live.enqueueBeat(beat);
    this.#live.enqueue(() => {
      this.log = [...this.log, beat];
      this.shown = [...this.shown.slice(-80), beat];
    });
  }

  #settle({ board, you, waiting }: State): void {
    const before = this.#live.scene;
    const scene = board && sceneOf(board, you?.seat ?? null, you?.hand ?? []);
    // This turn's played cards and its caption stay in sight, though the board omits them.
    this.#live.scene = scene && before ? { ...scene, plays: before.plays, news: before.news } : scene;
    this.you = you;
    this.waiting = waiting;
    this.busy = false;
  }

  #perform({ sound }: Frame, scene: Scene): void {
    if (!sound) return;
    const placed = scene.plays.length - scene.board.face_up.length;
    this.sound(sound, scene.count || placed);
    if (scene.take?.phase === "charging" && scene.take.beat.seat === scene.seat) vibrate([90, 50, 180]);
  }
}
