import type { Board, Member, PlaceBeat, SeatCard, TakeBeat } from "../protocol/generated";
import type { Beat } from "../protocol/types";

/** Three turns that show the whole game in thirty seconds, in five chapters of six. */
export const CHAPTER_MS = 6000;

const member = (id: number, name: string): Member => ({
  id,
  name,
  role: "bot",
  look: id,
  face: id,
  level: null,
  hosted: null,
});
const [MOCHI, TARO, PEPPER] = [0, 1, 2];
const START = [[9, 12], [30, 33, 36], [58, 61], [84]];

export const OPENING: Board = {
  match: 0,
  rules: {
    variants: [],
    deals: 1,
    target: null,
    lowest: 1,
    highest: 104,
    hand_size: 10,
    cards_a_turn: 1,
    turns: 10,
    hand_limit: null,
    pile_limit: null,
    both_ends: false,
    lead_marker: false,
  },
  players: ["Mochi", "Taro", "Pepper"].map((name, id) => ({
    member: member(id, name),
    away: false,
    total: 0,
    scores: [],
    hand_size: 10,
    known_hand: [],
    pile_size: 0,
    pile_bullheads: 0,
    hand_bullheads: null,
  })),
  deal: 0,
  turn: 0,
  leader: null,
  rows: START,
  pool: [],
  face_up: [],
  taken: [],
  out: null,
  sheets: [],
  deal_over: false,
  ending: null,
  winners: [],
  record: null,
};

function chapters(): Beat[][] {
  let rows = START;
  const reveal = (...plays: [number, number][]): Beat[] => [
    { type: "turn", ms: 0, turn: 0, leader: null },
    { type: "reveal", ms: 1000, plays: plays.map(([seat, card]): SeatCard => ({ seat, card })) },
  ];
  function place(seat: number, card: number, row: number, ms = 700, anew = false): PlaceBeat {
    rows = rows.map((cards, index) => (index === row ? [...(anew ? [] : cards), card] : cards));
    return { type: "place", ms, seat, card, row, rows };
  }
  function take(seat: number, card: number, row: number, sixth: boolean): [TakeBeat, PlaceBeat] {
    const cards = rows[row] ?? [];
    const took: TakeBeat = {
      type: "take",
      ms: 2600,
      seat,
      card,
      row,
      cards,
      sixth,
      piled: true,
      stampede: false,
      trap: null,
    };
    return [took, place(seat, card, row, 500, true)];
  }
  const pause = (ms: number): Beat => ({ type: "score", ms });
  return [
    [pause(2200), { type: "count", ms: 1800 }, ...reveal([TARO, 15], [MOCHI, 40], [PEPPER, 66])],
    [pause(900), place(TARO, 15, 0, 1500), place(MOCHI, 40, 1, 1500), place(PEPPER, 66, 2, 1500)],
    [
      ...reveal([PEPPER, 43], [TARO, 44], [MOCHI, 90]),
      place(PEPPER, 43, 1),
      ...take(TARO, 44, 1, true),
      place(MOCHI, 90, 3),
    ],
    [
      ...reveal([MOCHI, 3], [PEPPER, 55], [TARO, 70]),
      pause(800),
      ...take(MOCHI, 3, 3, false),
      place(PEPPER, 55, 1, 500),
      place(TARO, 70, 2, 500),
    ],
    [],
  ];
}

export const CHAPTERS = chapters();
