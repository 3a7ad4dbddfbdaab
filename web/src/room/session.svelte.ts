import type { Route } from "../app/route";
import { readStoredJson, removeStored, writeStored } from "../app/storage";
import { RefusedError } from "../player/api";
import { player } from "../player/player.svelte";
import type {
  Answer,
  Join,
  Member,
  QuickMatch,
  Reaction,
  Refusal,
  RequestSeat,
  Room,
  Settings,
  Update,
  You,
} from "../protocol/generated";
import type { Command, Handshake, ServerMessage } from "../protocol/types";
import { Playback } from "../animation/playback.svelte";
import { JOIN_AS_SCREEN } from "./joining";
import { Connection, type Delivery } from "./connection";
import { keepToken, tokenFor } from "./tokens";

const RELEASE = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
const REACTION_MS = 3000;
const LEAST_MS_BEFORE_RELOAD = 2000;
const MS_TO_REGISTER_AGAIN = 1500;
/** These refusals are temporary, so a device that has been in the room keeps reconnecting. */
const TEMPORARY: Refusal["reason"][] = ["busy", "too_often", "too_many_sockets"];
const ALWAYS_TEMPORARY: Refusal["reason"][] = ["not_stored", "room_loading"];

export interface NewRoom {
  join: Join;
  match?: QuickMatch;
  /** The day whose daily deal is to be played. */
  daily?: number;
  /** The name is a placeholder, and is not to be remembered. */
  nameless?: boolean;
}

interface SessionListener {
  opened(route: Route): void;
  rejected(refusal: Refusal): void;
  left(): void;
}

/** This device's state in one room. Changes to the room show at once, and the match at the pace of its `playback`. */
export class RoomSession {
  room = $state.raw<Room | null>(null);
  /** The moment at which `room` arrived, from which its times count. */
  roomReceivedAt = $state(0);
  you = $state.raw<You | null>(null);
  online = $state.raw<number[]>([]);
  disconnected = $state(false);
  /** Whether this device was a member and no longer is. */
  removed = $state(false);
  refusal = $state.raw<Refusal | null>(null);
  /** What became of the latest command, if it isn't known to have arrived. */
  undelivered = $state<Exclude<Delivery, "arrived"> | "late" | null>(null);
  reactions = $state.raw<Reaction[]>([]);
  /** The latest answer. It is sent again after reconnecting or reloading: its prompt's id is never used twice. */
  answered = $state.raw<Answer | null>(null);

  readonly tv: boolean;
  readonly playback = new Playback(() => this.#makesSound());

  #code: string | null;
  #token: string;
  #newRoom: NewRoom | null;
  #listener: SessionListener;
  #connection: Connection | null = null;
  /** Sent as soon as a socket has the player's cookie. */
  #admission: Join | RequestSeat | null = null;
  /** Whether the player typed the name under which they are about to join. */
  #named = false;
  #accepted = false;
  #registering = false;
  #leaving = false;
  #ended = false;

  constructor(route: Route, newRoom: NewRoom | null, listener: SessionListener) {
    this.tv = route.tv;
    this.#code = route.code;
    this.#token = tokenFor(route);
    this.#newRoom = newRoom;
    this.#listener = listener;
    if (route.code && !route.tv) this.answered = readStoredJson<Answer>(this.#answerKey);
    if (newRoom && !route.tv) void this.#connectAsPlayer(newRoom.nameless ? null : newRoom.join.name);
    else this.#connect();
  }

  get me(): Member | undefined {
    return this.member(this.you?.member);
  }

  /** What proves this device's seat to a request outside the socket, with its cookie. */
  get credentials(): { code: string | null; token: string } {
    return { code: this.#code, token: this.#token };
  }

  get hosts(): boolean {
    return this.you?.hosts ?? false;
  }

  get host(): Member | undefined {
    return this.member(this.room?.host);
  }

  /** Whether the server has yet to confirm the latest answer. */
  get sending(): boolean {
    return this.answered !== null && this.answered.prompt === this.you?.prompt?.id;
  }

  get #answerKey(): string {
    return `answer.${this.#code}`;
  }

  member(id: number | null | undefined): Member | undefined {
    return this.room?.members.find((member) => member.id === id);
  }

  isOffline(member: Member): boolean {
    return member.role !== "bot" && !this.online.includes(member.id);
  }

  /** Joins the room, or asks for a seat, as a person. */
  admit(command: Join | RequestSeat): void {
    this.refusal = null;
    this.#admission = command;
    void this.#connectAsPlayer(command.type === "join" ? command.name : null);
  }

  /** The command either arrives, or `undelivered` says so. */
  send(command: Command): void {
    this.refusal = this.undelivered = null;
    this.#connection?.deliver(command, (delivery) => {
      if (delivery !== "arrived") this.undelivered = delivery;
    });
  }

  answer(prompt: number, picks: number[]): void {
    this.refusal = this.undelivered = null;
    this.answered = { type: "answer", prompt, picks };
    writeStored(this.#answerKey, JSON.stringify(this.answered));
    this.#connection?.send(this.answered);
    this.#connection?.expectReply();
  }

  /** Says what to play if the turn timer runs out. */
  select(prompt: number, picks: number[] | null): void {
    this.#connection?.send({ type: "select", prompt, picks });
  }

  configure(changes: Partial<Settings>): void {
    this.send({ type: "configure", changes });
  }

  /** The listener hears of it once the server has confirmed it. */
  leave(): void {
    if (!this.me) return this.#listener.left();
    this.#leaving = true;
    this.send({ type: "remove", member: this.me.id });
  }

  end(): void {
    this.#ended = true;
    this.#connection?.close();
    this.playback.close();
  }

  /** A socket shows its cookie only as it opens, so a new one is needed. */
  async #connectAsPlayer(name: string | null): Promise<void> {
    if (this.#registering || this.#ended) return;
    this.#registering = true;
    this.#named = name !== null;
    const failure = await player.register(name).then(
      () => null,
      (error: unknown) => error,
    );
    this.#registering = false;
    if (this.#ended) return;
    if (!failure) return this.#connect();
    if (failure instanceof RefusedError) this.#refused(failure.refusal);
    else this.disconnected = true;
    if (failure instanceof RefusedError && failure.refusal.reason !== "not_stored") this.#admission = null;
    else setTimeout(() => this.#connectAsPlayer(name), MS_TO_REGISTER_AGAIN);
  }

  #connect(): void {
    this.#connection?.close();
    this.#connection = new Connection({
      handshake: () => this.#handshake(),
      onMessage: (message) => this.#onMessage(message),
      onLost: () => (this.disconnected = true),
    });
  }

  #makesSound(): boolean {
    return this.tv || !this.online.some((id) => this.member(id)?.role === "screen");
  }

  #handshake(): Handshake {
    this.#accepted = false;
    const [device, newRoom] = [{ token: this.#token, release: RELEASE, screen: this.tv }, this.#newRoom];
    if (!newRoom || this.#code) return { type: "enter", ...device, code: this.#code ?? "" };
    const { join, match = null, daily = null } = newRoom;
    return { type: "open", ...device, join, quick: false, match, daily };
  }

  #onMessage(message: ServerMessage): void {
    switch (message.type) {
      case "update":
        return this.#update(message);
      case "refusal":
        return this.#refused(message);
      case "reaction":
        this.reactions = [...this.reactions, message];
        setTimeout(() => (this.reactions = this.reactions.slice(1)), REACTION_MS);
        return;
      case "outdated":
        // While a site upgrades, the new page can meet an old process, and mustn't reload as fast as it can.
        setTimeout(() => location.reload(), LEAST_MS_BEFORE_RELOAD - performance.now());
    }
  }

  #refused(refusal: Refusal): void {
    const { reason } = refusal;
    const temporary = ALWAYS_TEMPORARY.includes(reason) || (this.room !== null && TEMPORARY.includes(reason));
    if (!this.#accepted && !temporary) return this.#listener.rejected(refusal);
    this.refusal = refusal;
    if (!this.#accepted) return;
    this.answered = null;
    this.#leaving = false;
    removeStored(this.#answerKey);
  }

  #update(update: Update): void {
    const [afterGap, wasMember] = [!this.#accepted, this.you?.member != null];
    const unconfirmed = afterGap && (this.sending || !this.you) ? this.answered : null;
    this.#accepted = true;
    this.disconnected = false;
    if (afterGap) this.refusal = null;
    if (update.room) [this.room, this.roomReceivedAt] = [update.room, performance.now()];
    if (update.you) {
      this.removed = update.you.member === null && (this.removed || wasMember);
      this.you = update.you;
      if (!this.tv && !this.sending) removeStored(this.#answerKey);
    }
    if (unconfirmed && !this.sending && !counted(unconfirmed, update)) this.undelivered = "late";
    if (this.#named && this.me) {
      this.#named = false;
      player.joinedAs(this.me.name);
    }
    if (this.removed && this.#leaving) return this.#listener.left();
    this.online = update.online ?? this.online;
    this.playback.receive(update);
    if (afterGap) this.#afterConnecting();
    // Another tab may have made this browser a player, and the seat that player's.
    else if (wasMember && this.removed && !this.tv) this.#connect();
  }

  #afterConnecting(): void {
    this.#leaving = false;
    if (this.room && !this.#code) {
      const route = { tv: this.tv, code: (this.#code = this.room.code) };
      keepToken(route, this.#token);
      this.#listener.opened(route);
    }
    if (this.tv && !this.me && !this.removed) this.#connection?.send(JOIN_AS_SCREEN);
    if (this.answered && this.sending) this.#connection?.send(this.answered);
    if (this.#admission && !this.#registering) {
      this.send(this.#admission);
      this.#admission = null;
    }
  }
}

/** Whether a whole view shows that the answer's cards were played. An answer without picks has nothing to lose. */
function counted({ picks }: Answer, { you, log = [] }: Update): boolean {
  const plays = log.flatMap((beat) =>
    beat.type === "reveal" ? beat.plays : "seat" in beat && "card" in beat ? [beat] : [],
  );
  const own = [
    ...(you?.chosen?.cards ?? []),
    ...plays.filter(({ seat }) => seat === you?.seat).map(({ card }) => card),
  ];
  return picks.every((pick) => own.includes(pick));
}
