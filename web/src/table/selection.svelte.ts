import { ascending, bullheadsOn, without } from "../protocol/cards";
import type { Prompt, Step } from "../protocol/generated";
import type { RoomSession } from "../room/session.svelte";
import { t } from "../i18n/i18n.svelte";
import { describePicks, stepsOf } from "./previews";

/** What the one wide button does. Without `act` it only says what is wanted. */
export interface Action {
  label: string;
  act?: () => void;
  quiet?: boolean;
}

/** What the player has selected, and what confirming it would do. Nothing is played before that, unless time runs out. */
export class MoveSelection {
  #session: RoomSession;
  /** Cards can be selected ahead of the turn, so they outlast prompts. */
  #cards = $state.raw({ deal: -1, picks: [] as number[] });
  #options = $state.raw({ prompt: -1, picks: [] as number[] });

  constructor(session: RoomSession) {
    this.#session = session;
  }

  /** The question that is open to the player now. */
  get prompt(): Prompt | null {
    const { playback, answered } = this.#session;
    const prompt = playback.you?.prompt;
    return prompt && !playback.busy && !playback.repeating && prompt.id !== answered?.prompt ? prompt : null;
  }

  /** The cards that the player has confirmed and that have yet to leave the hand. */
  get laid(): number[] {
    const { playback, answered } = this.#session;
    const { chosen, prompt } = playback.you ?? {};
    return chosen?.cards ?? (prompt?.kind === "play" && prompt.id === answered?.prompt ? answered.picks : []);
  }

  /** The selected cards of the hand or, in a draft, of the pool. */
  get cards(): number[] {
    const scene = this.#session.playback.scene;
    if (scene?.board.deal !== this.#cards.deal) return [];
    return this.#cards.picks.filter((card) => (this.#drafting ? scene.board.pool : scene.hand).includes(card));
  }

  /** The selected row, first card, or cards to keep. */
  get options(): number[] {
    return this.#options.prompt === this.prompt?.id ? this.#options.picks : [];
  }

  /** What the selection would do, on the rows and in words. A row's own button says what it costs. */
  get preview(): { steps: Step[]; words: string } {
    const { prompt } = this;
    const picks = prompt?.kind === "play" ? this.cards : this.options;
    return {
      steps: stepsOf(prompt, picks),
      words: prompt && prompt.kind !== "row" ? describePicks(prompt, picks) : "",
    };
  }

  get action(): Action | null {
    const { playback } = this.#session;
    const { prompt } = this;
    if (this.#drafting) return this.#draftAction();
    if (prompt) return this.#answerAction(prompt);
    const chosen = playback.busy ? null : playback.you?.chosen;
    if (!chosen) return null;
    const act = () => this.#session.send({ type: "take_back", prompt: chosen.prompt });
    return { label: t.act.takeBack(chosen.cards), act, quiet: true };
  }

  get #drafting(): boolean {
    return Boolean(this.#session.playback.scene?.board.pool.length);
  }

  pickCard(card: number): void {
    const board = this.#session.playback.scene?.board;
    if (!board || this.laid.length) return;
    const most = this.#drafting ? 1 : board.rules.cards_a_turn;
    this.#cards = { deal: board.deal, picks: toggled(this.cards, card, most) };
  }

  pickOption(option: number): void {
    const { prompt } = this;
    if (prompt) this.#options = { prompt: prompt.id, picks: toggled(this.options, option, prompt.most) };
  }

  /** Tells the server what is selected, which it plays if the turn timer runs out. */
  report(): void {
    const { prompt } = this;
    if (!prompt || prompt.kind === "ready") return;
    const picks = prompt.kind === "play" || prompt.kind === "draft" ? this.cards : this.options;
    this.#session.select(prompt.id, picks.length >= prompt.least ? ascending(picks) : null);
  }

  /** Makes these the whole selection for the open question. */
  select(picks: number[]): void {
    const [{ prompt }, deal] = [this, this.#session.playback.scene?.board.deal ?? -1];
    if (prompt?.kind === "play" || prompt?.kind === "draft") this.#cards = { deal, picks };
    else if (prompt) this.#options = { prompt: prompt.id, picks };
  }

  #answerAction(prompt: Prompt): Action {
    const picks = ascending(prompt.kind === "play" ? this.cards : this.options);
    const [pick = 0] = picks;
    const act = picks.length >= prompt.least ? () => this.#answer(prompt, picks) : undefined;
    switch (prompt.kind) {
      case "row": {
        const takes = this.preview.steps[0]?.spots[0]?.takes;
        const chosen = takes ? t.act.takeRow(pick + 1, takes) : t.act.placeOn(prompt.card ?? 0, pick + 1);
        return { label: act ? chosen : t.act.selectRow, act };
      }
      case "first":
        return { label: act ? t.act.first(pick) : t.act.selectOrder, act };
      case "keep":
        return { label: t.act.keep(picks.length, bullheadsOn(...without(prompt.choices, picks))), act };
      case "ready":
        return { label: t.act.nextDeal, act };
      default:
        if (!act) return { label: t.act.selectCards(prompt.least) };
        return picks.length ? { label: t.act.play(picks), act } : { label: t.act.endTurn, act, quiet: true };
    }
  }

  #draftAction(): Action | null {
    const { you } = this.#session;
    const { prompt } = this;
    const [card] = this.cards;
    if (!you || you.seat === null) return null;
    if (card === undefined) return { label: prompt ? t.act.selectCards(1) : t.act.selectToQueue };
    if (prompt) return { label: t.act.draft(card), act: () => this.#answer(prompt, [card]) };
    const queued = you.queue.includes(card);
    const act = () => {
      this.#session.send({ type: "queue", cards: queued ? without(you.queue, [card]) : [...you.queue, card] });
      this.#cards = { deal: -1, picks: [] };
    };
    return { label: queued ? t.act.unqueue(card) : t.act.queue(card), act, quiet: true };
  }

  #answer(prompt: Prompt, picks: number[]): void {
    this.#session.answer(prompt.id, picks);
    if (prompt.kind === "play" || prompt.kind === "draft") this.#cards = { deal: -1, picks: [] };
  }
}

/** Past the limit, the oldest pick gives way. */
export const toggled = (picks: number[], pick: number, most: number): number[] =>
  picks.includes(pick) ? without(picks, [pick]) : most ? [...picks, pick].slice(-most) : [];
