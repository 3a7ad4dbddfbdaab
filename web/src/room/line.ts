import { currentRoute } from "../app/route";
import type { Command, Greeting, ServerMessage } from "../protocol/types";

const MS_BETWEEN_PINGS = 10_000;
const MS_TO_ANSWER = 5000;
const LONGEST_RETRY_MS = 3000;

interface Caller {
  greeting(): Greeting;
  hear(message: ServerMessage): void;
  lost(): void;
}

/** A socket that dials again whenever it is cut or goes quiet, as a woken phone's does. */
export class Line {
  #caller: Caller;
  #socket: WebSocket | null = null;
  #failures = 0;
  #alarm: number | undefined;
  #hungUp = new AbortController();

  constructor(caller: Caller) {
    this.#caller = caller;
    const { signal } = this.#hungUp;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.#check(), { signal });
    this.#dial();
  }

  send(message: Command | Greeting): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  hangUp(): void {
    this.#hungUp.abort();
    this.#drop();
  }

  #dial(): void {
    // The server ignores this. A proxy can use it to send a table's players to one process.
    const address = new URL(`api/socket?room=${currentRoute().code ?? ""}`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(2 * MS_TO_ANSWER, () => this.#redial());
    socket.onopen = () => this.send(this.#caller.greeting());
    socket.onclose = () => this.#redial();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "update") this.#failures = 0;
      this.#after(MS_BETWEEN_PINGS, () => this.#check());
      this.#caller.hear(message);
    };
  }

  #check(): void {
    if (!this.#socket) return this.#dial();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.#after(MS_TO_ANSWER, () => this.#redial());
  }

  #redial(): void {
    this.#drop();
    this.#caller.lost();
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    // Spread out, so that a restarted server isn't met by every page at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
  }

  #drop(): void {
    clearTimeout(this.#alarm);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(action, ms);
  }
}
