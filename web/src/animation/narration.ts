import { bullheadsOn } from "../protocol/cards";
import type { Board } from "../protocol/generated";
import type { Beat } from "../protocol/types";
import { t } from "../i18n/i18n.svelte";

export const nameAt = (board: Board, seat: number): string => board.players[seat]?.member.name ?? "";

/** A beat in words, for the caption, the log and screen readers. Empty where there is nothing to say. */
export function narrate(beat: Beat, board: Board): string {
  const who = "seat" in beat ? nameAt(board, beat.seat) : "";
  switch (beat.type) {
    case "reveal":
      return t.news.revealed(beat.plays.map(({ seat, card }) => [nameAt(board, seat), card]));
    case "draft":
      return t.news.drafted(who, beat.card);
    case "play":
      return t.news.played(who, beat.card);
    case "pass":
      return t.news.passed(who);
    case "place":
      return t.news.placed(beat.card, beat.row + 1);
    case "keep":
      return t.news.kept(who, beat.kept, bullheadsOn(...beat.piled));
    case "take": {
      const took = t.news.took(who, beat.row + 1, bullheadsOn(...beat.cards));
      const trap = beat.trap && t.news.trap(nameAt(board, beat.trap.seat), beat.trap.card, who);
      return [beat.stampede && t.news.stampede, trap, took].filter(Boolean).join(" ");
    }
    default:
      return "";
  }
}
