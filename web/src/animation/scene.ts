import { ascending, bullheadsOn, without } from "../protocol/cards";
import type { Board, Player, SeatCard, TakeBeat } from "../protocol/generated";
import type { Beat } from "../protocol/types";

/** What is drawn at one moment. Between two boards from the server, beats change it only for the animation. */
export interface Scene {
  board: Board;
  seat: number | null;
  hand: number[];
  /** This turn's cards, those that have been placed included. */
  plays: SeatCard[];
  /** How far the count of three has got, or 0. */
  count: number;
  /** The card that is on its way to a row, and doesn't count there yet. */
  landing: number | null;
  take: { beat: TakeBeat; phase: "landed" | "charging" | "shoved" } | null;
  /** The beat that the caption tells of. */
  news: Beat | null;
}

export type Sound = "count" | "flip" | "place" | "draft" | "take" | "stampede";

export interface Frame {
  /** When it begins and how long its cards move, as shares of the beat. */
  at: number;
  flight?: number;
  change(scene: Scene): Scene;
  sound?: Sound;
  /** The seat from whose score new cards come, and into which vanishing ones go. */
  seat?: number;
}

export function sceneOf(board: Board, seat: number | null, hand: number[]): Scene {
  return { board, seat, hand, plays: board.face_up, count: 0, landing: null, take: null, news: null };
}

export function framesOf(beat: Beat): Frame[] {
  switch (beat.type) {
    case "deal":
    case "score":
      return [];
    case "count":
      return [1, 2, 3].map((count) => ({
        at: (count - 1) / 3,
        sound: "count",
        change: (scene) => ({ ...scene, count, news: null }),
      }));
    case "rows":
      return [{ at: 0, flight: 0.8, sound: "flip", change: (scene) => onBoard(scene, { rows: beat.rows, pool: [] }) }];
    case "turn": {
      const { turn, leader } = beat;
      return [{ at: 0, change: (scene) => ({ ...onBoard(scene, { turn, leader }), plays: [] }) }];
    }
    case "reveal": {
      const bySeat = [...beat.plays].sort((left, right) => left.seat - right.seat);
      return [
        { at: 0, flight: 0.4, sound: "flip", change: (scene) => ({ ...bySeat.reduce(played, scene), count: 0 }) },
        { at: 0.55, flight: 0.4, change: (scene) => ({ ...scene, plays: beat.plays }) },
      ];
    }
    case "play":
      return [fromSeat(beat.seat, "flip", (scene) => ({ ...played(scene, beat), news: beat }))];
    case "draft":
      return [fromSeat(beat.seat, "draft", (scene) => drafted(scene, beat))];
    case "pass":
      return [{ at: 0, change: (scene) => ({ ...scene, news: beat }) }];
    case "place":
      return [
        {
          at: 0,
          flight: 0.9,
          sound: "place",
          change: (scene) => ({
            ...onBoard(lifted(scene, beat.card), { rows: beat.rows }),
            landing: beat.card,
            take: null,
          }),
        },
        { at: 0.9, change: (scene) => ({ ...scene, landing: null }) },
      ];
    case "take":
      return takeFrames(beat);
    case "keep":
      return [
        fromSeat(beat.seat, "draft", (scene) => ({
          ...onBoard(intoHand(scene, beat.seat, beat.kept), { taken: [] }),
          news: beat,
        })),
        { at: 0.8, change: (scene) => intoPile(scene, beat.seat, beat.piled) },
      ];
  }
}

function takeFrames(beat: TakeBeat): Frame[] {
  return [
    {
      at: 0,
      flight: 0.2,
      sound: "place",
      change: (scene) => ({ ...lifted(scene, beat.card), take: { beat, phase: "landed" } }),
    },
    {
      at: 0.3,
      sound: beat.stampede ? "stampede" : "take",
      change: (scene) => ({ ...scene, take: { beat, phase: "charging" }, news: beat }),
    },
    {
      at: 0.5,
      flight: 0.35,
      seat: beat.seat,
      change: (scene) => ({
        ...onBoard(scene, { taken: beat.piled ? [] : beat.cards }),
        take: { beat, phase: "shoved" },
      }),
    },
    { at: 0.85, change: (scene) => intoPile(scene, beat.seat, beat.piled ? beat.cards : []) },
  ];
}

const fromSeat = (seat: number, sound: Sound, change: Frame["change"]): Frame => ({
  at: 0,
  flight: 0.8,
  seat,
  sound,
  change,
});

const onBoard = (scene: Scene, changes: Partial<Board>): Scene => ({ ...scene, board: { ...scene.board, ...changes } });

function forPlayer(scene: Scene, seat: number, changes: (player: Player) => Partial<Player>): Scene {
  const players = scene.board.players.map((player, at) => (at === seat ? { ...player, ...changes(player) } : player));
  return onBoard(scene, { players });
}

function played(scene: Scene, { seat, card }: SeatCard): Scene {
  const next = forPlayer(scene, seat, (player) => ({
    hand_size: player.hand_size - 1,
    known_hand: without(player.known_hand, [card]),
  }));
  return {
    ...onBoard(next, { face_up: [...scene.board.face_up, { seat, card }] }),
    hand: without(scene.hand, [card]),
    plays: [...scene.plays.filter((play) => play.card !== card), { seat, card }],
  };
}

const lifted = (scene: Scene, card: number): Scene =>
  onBoard(scene, { face_up: scene.board.face_up.filter((play) => play.card !== card) });

const drafted = (scene: Scene, { seat, card }: SeatCard): Scene =>
  onBoard(intoHand(scene, seat, [card]), { pool: without(scene.board.pool, [card]) });

function intoHand(scene: Scene, seat: number, cards: number[]): Scene {
  const next = forPlayer(scene, seat, (player) => ({
    hand_size: player.hand_size + cards.length,
    known_hand: ascending([...player.known_hand, ...cards]),
  }));
  return seat === scene.seat ? { ...next, hand: ascending([...scene.hand, ...cards]) } : next;
}

const intoPile = (scene: Scene, seat: number, cards: number[]): Scene =>
  forPlayer(scene, seat, (player) => ({
    total: player.total + bullheadsOn(...cards),
    pile_size: player.pile_size + cards.length,
    pile_bullheads: player.pile_bullheads + bullheadsOn(...cards),
  }));
