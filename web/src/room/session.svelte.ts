import type { Route } from "../app/route";
import type { Answer, Join, Member, Reaction, Refusal, Room, Settings, Update, You } from "../protocol/generated";
import type { Command, Handshake, ServerMessage } from "../protocol/types";
import { Playback } from "../animation/playback.svelte";
import { JOIN_AS_SCREEN } from "./joining";
import { Connection } from "./connection";
import { keepToken, tokenFor } from "./tokens";

const RELEASE = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content ?? "";
const REACTION_MS = 3000;
const LEAST_MS_BEFORE_RELOAD = 2000;
/** These refusals are temporary, so a device that has been in the room keeps reconnecting. */
const TEMPORARY: Refusal["reason"][] = ["busy", "too_often", "too_many_sockets"];

export interface NewRoom {
  join: Join;
  quick: boolean;
}

interface SessionListener {
  opened(route: Route): void;
  rejected(refusal: Refusal): void;
}

/** This device's state in one room. Changes to the room show at once, and the match at the pace of its `playback`. */
export class RoomSession {
  room = $state.raw<Room | null>(null);
  you = $state.raw<You | null>(null);
  online = $state.raw<number[]>([]);
  disconnected = $state(false);
  /** Whether this device was a member and no longer is. */
  removed = $state(false);
  refusal = $state.raw<Refusal | null>(null);
  reactions = $state.raw<Reaction[]>([]);
  /** The latest answer, which is sent again after reconnecting. Its prompt's id is never used twice, so that is safe. */
  answered = $state.raw<Answer | null>(null);
  /** When a claim to be host succeeds. */
  claimEnds = $state(0);

  readonly tv: boolean;
  readonly playback = new Playback(() => this.#makesSound());

  #code: string | null;
  #token: string;
  #connection: Connection;
  #listener: SessionListener;
  #accepted = false;

  constructor(route: Route, newRoom: NewRoom | null, listener: SessionListener) {
    this.tv = route.tv;
    this.#code = route.code;
    this.#token = tokenFor(route);
    this.#listener = listener;
    this.#connection = new Connection({
      handshake: () => this.#handshake(newRoom),
      onMessage: (message) => this.#onMessage(message),
      onLost: () => (this.disconnected = true),
    });
  }

  get me(): Member | undefined {
    return this.member(this.you?.member);
  }

  /** What proves this device's seat to a request outside the socket. */
  get credentials(): { code: string | null; token: string } {
    return { code: this.#code, token: this.#token };
  }

  get hosts(): boolean {
    return this.you?.hosts ?? false;
  }

  get host(): Member | undefined {
    return this.member(this.room?.host);
  }

  member(id: number | null | undefined): Member | undefined {
    return this.room?.members.find((member) => member.id === id);
  }

  isOffline(member: Member): boolean {
    return member.role !== "bot" && !this.online.includes(member.id);
  }

  send(command: Command): void {
    this.refusal = null;
    this.#connection.send(command);
  }

  answer(prompt: number, picks: number[]): void {
    this.answered = { type: "answer", prompt, picks };
    this.send(this.answered);
  }

  configure(changes: Partial<Settings>): void {
    this.send({ type: "configure", changes });
  }

  end(): void {
    this.#connection.close();
    this.playback.close();
  }

  #makesSound(): boolean {
    return this.tv || !this.online.some((id) => this.member(id)?.role === "screen");
  }

  #handshake(newRoom: NewRoom | null): Handshake {
    this.#accepted = false;
    const device = { token: this.#token, release: RELEASE };
    if (newRoom && !this.#code) return { type: "open", ...device, ...newRoom };
    return { type: "enter", ...device, code: this.#code ?? "" };
  }

  #onMessage(message: ServerMessage): void {
    switch (message.type) {
      case "update":
        return this.#update(message);
      case "refusal":
        if (!this.#accepted && !this.#isTemporary(message)) return this.#listener.rejected(message);
        this.refusal = message;
        if (this.#accepted) this.answered = null;
        return;
      case "reaction":
        this.reactions = [...this.reactions, message];
        setTimeout(() => (this.reactions = this.reactions.slice(1)), REACTION_MS);
        return;
      case "outdated":
        // While a site upgrades, the new page can meet an old process, and mustn't reload as fast as it can.
        setTimeout(() => location.reload(), LEAST_MS_BEFORE_RELOAD - performance.now());
    }
  }

  #isTemporary({ reason }: Refusal): boolean {
    return reason === "not_stored" || (this.room !== null && TEMPORARY.includes(reason));
  }

  #update(update: Update): void {
    const afterGap = !this.#accepted;
    this.#accepted = true;
    this.disconnected = false;
    if (afterGap) this.refusal = null;
    if (update.room) {
      this.room = update.room;
      this.claimEnds = performance.now() + (update.room.claim?.ms ?? 0);
    }
    if (update.you) {
      this.removed = update.you.member === null && (this.removed || this.you?.member != null);
      this.you = update.you;
    }
    this.online = update.online ?? this.online;
    this.playback.receive(update);
    if (afterGap) this.#afterConnecting();
  }

  #afterConnecting(): void {
    if (this.room && !this.#code) {
      const route = { tv: this.tv, code: (this.#code = this.room.code) };
      keepToken(route, this.#token);
      this.#listener.opened(route);
    }
    if (this.tv && !this.me && !this.removed) this.send(JOIN_AS_SCREEN);
    if (this.answered && this.answered.prompt === this.you?.prompt?.id) this.send(this.answered);
  }
}
