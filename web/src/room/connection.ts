import { currentRoute } from "../app/route";
import type { Command, Handshake, ServerMessage } from "../protocol/types";

const MS_BETWEEN_PINGS = 10_000;
const MS_TO_ANSWER = 5000;
const MS_TO_REPLY = 2000;
const LONGEST_RETRY_MS = 3000;

/** A command is `unknown` if its socket was lost before the server answered. */
export type Delivery = "arrived" | "unsent" | "unknown";

interface ConnectionListener {
  handshake(): Handshake;
  onMessage(message: ServerMessage): void;
  onLost(): void;
}

/** A WebSocket that reconnects, with backoff, whenever it closes or stops answering pings, as a woken phone's does. */
export class Connection {
  #listener: ConnectionListener;
  #socket: WebSocket | null = null;
  #failures = 0;
  /** A callback for each ping that has yet to be answered, the oldest first. */
  #pings: ((delivery: Delivery) => void)[] = [];
  #timer: number | undefined;
  #timingOut = false;
  #closed = new AbortController();

  constructor(listener: ConnectionListener) {
    this.#listener = listener;
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), { signal });
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.#check(), { signal });
    this.#connect();
  }

  /** Sends if it can. For a message that is sent again after reconnecting, or whose loss does no harm. */
  send(message: Command | Handshake): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Sends, and says what came of it. The server takes messages in order, so its answer to a ping is the receipt. */
  deliver(command: Command, then: (delivery: Delivery) => void): void {
    if (this.send(command)) this.#ping(then);
    else then("unsent");
  }

  /** Checks the socket soon, unless a message comes first. */
  expectReply(): void {
    if (this.#socket?.readyState === WebSocket.OPEN && !this.#pings.length)
      this.#after(MS_TO_REPLY, () => this.#check());
  }

  close(): void {
    this.#closed.abort();
    this.#drop();
  }

  #connect(): void {
    // The server ignores this. A proxy can use it to send a room's players to one process.
    const address = new URL(`api/socket?room=${currentRoute().code ?? ""}`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(2 * MS_TO_ANSWER, () => this.#reconnect());
    socket.onopen = () => this.send(this.#listener.handshake());
    socket.onclose = () => this.#reconnect();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "update") this.#failures = 0;
      this.#after(MS_BETWEEN_PINGS, () => this.#check());
      if (message.type === "pong") this.#pings.shift()?.("arrived");
      this.#listener.onMessage(message);
    };
  }

  #check(): void {
    if (!this.#socket) return void this.#connectOnceHealthy();
    if (this.#socket.readyState === WebSocket.OPEN) this.#ping(() => {});
  }

  #ping(then: (delivery: Delivery) => void): void {
    this.send({ type: "ping" });
    this.#pings.push(then);
    // More taps on a dead socket mustn't put off giving it up.
    if (!this.#timingOut) this.#after(MS_TO_ANSWER, () => this.#reconnect());
    this.#timingOut = true;
  }

  #reconnect(): void {
    this.#drop();
    this.#listener.onLost();
    this.#retryLater();
  }

  #retryLater(): void {
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.#failures++);
    // With jitter, so that a restarted server isn't met by every page at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connectOnceHealthy());
  }

  /** Firefox holds a socket back, by up to a minute, for each one that failed before it. So only requests may fail. */
  async #connectOnceHealthy(): Promise<void> {
    clearTimeout(this.#timer);
    const response = await fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(MS_TO_ANSWER) }).catch(
      () => null,
    );
    if (this.#socket || this.#closed.signal.aborted) return;
    // A proxy may hide the route, and then answers for the server with some 4xx.
    if (response && response.status < 500) this.#connect();
    else this.#retryLater();
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    for (const then of this.#pings.splice(0)) then("unknown");
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timingOut = false;
    this.#timer = setTimeout(action, ms);
  }
}
