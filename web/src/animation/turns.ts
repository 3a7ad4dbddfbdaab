import { ascending, bullheadsOn, without } from "../protocol/cards";
import type { Board, Player, SeatCard } from "../protocol/generated";
import type { Beat } from "../protocol/types";

export interface PastTurn {
  turn: number;
  /** As they stood before it. */
  rows: number[][];
  beats: Beat[];
}

export const playsIn = (beat: Beat): SeatCard[] =>
  beat.type === "reveal" ? beat.plays : beat.type === "play" ? [beat] : [];

/** The turns of a deal's log in which a card has been shown. */
export function turnsIn(log: Beat[]): PastTurn[] {
  const turns: PastTurn[] = [];
  let rows: number[][] = [];
  for (const beat of log) {
    if (beat.type === "turn") turns.push({ turn: beat.turn, rows, beats: [] });
    if (beat.type === "rows" || beat.type === "place") rows = beat.rows;
    turns.at(-1)?.beats.push(beat);
  }
  return turns.filter(({ beats }) => beats.length > 1);
}

/** The rows and scores as they stood before the latest turn. */
export function boardBefore(board: Board, { rows, beats }: PastTurn): Board {
  // A deal's score can hold more than its pile.
  const before = ({ total, scores, pile_bullheads }: Player) =>
    board.deal_over ? total - (scores.at(-1) ?? 0) + pile_bullheads : total;
  const players = board.players.map((player, seat) => {
    const own = beats.filter((beat) => "seat" in beat && beat.seat === seat);
    const piled = own.flatMap((beat) =>
      beat.type === "keep" ? beat.piled : beat.type === "take" && beat.piled ? beat.cards : [],
    );
    const kept = own.flatMap((beat) => (beat.type === "keep" ? beat.kept : []));
    return {
      ...player,
      total: before(player) - bullheadsOn(...piled),
      pile_size: player.pile_size - piled.length,
      pile_bullheads: player.pile_bullheads - bullheadsOn(...piled),
      hand_size: player.hand_size - kept.length + own.filter((beat) => beat.type === "play").length,
      known_hand: player.known_hand.filter((card) => !kept.includes(card)),
    };
  });
  return { ...board, rows, players, face_up: [], taken: [] };
}

/** A seat's hand as it was before these beats. */
export function handBefore(hand: number[], seat: number | null, beats: Beat[]): number[] {
  return beats.reduceRight((held, beat) => {
    if (beat.type === "deal") return [];
    const gained = beat.type === "keep" ? beat.kept : beat.type === "draft" ? [beat.card] : [];
    const own = playsIn(beat)
      .filter((play) => play.seat === seat)
      .map(({ card }) => card);
    return ascending([...without(held, gained), ...own]);
  }, hand);
}
