import { readStored, removeStored, storedKeys, writeStored } from "../app/storage";
import type { Me } from "../protocol/generated";
import { call } from "./api";

/** Far past the longest name, which the server refuses in words, and short enough for a message. */
const MOST_SENT = 200;

/** Who this browser is to the server. The secret that says so is in a cookie, which no script can read. */
class Player {
  /** Null before their first game, and undefined until the server has answered. */
  me = $state.raw<Me | null>();
  /** What every field for a name holds. */
  name = $state(readStored("name") ?? "");
  #savedName = this.name;

  get nameToSend(): string {
    return Array.from(this.name).slice(0, MOST_SENT).join("");
  }

  async load(): Promise<void> {
    this.me = await call<Me | null>("GET", "me");
    const untouched = this.name === this.#savedName;
    if (this.me?.name && untouched) this.#remember(this.me.name);
  }

  /** Before a game: the browser becomes a player, if it is none yet. */
  async register(name: string | null): Promise<void> {
    await call("POST", "me", { name });
    if (name) this.#remember(name.trim());
  }

  async rename(name: string): Promise<void> {
    await call("PATCH", "me", { name: Array.from(name).slice(0, MOST_SENT).join("") });
    await this.reload();
  }

  /** Takes the name from the server, whatever has been typed. */
  async reload(): Promise<void> {
    this.name = this.#savedName;
    await this.load();
  }

  /** After signing out, nothing of the player stays in this browser. */
  forget(): void {
    for (const key of storedKeys()) if (/^(name|recent|seat\.|answer\.)/.test(key)) removeStored(key);
    this.me = null;
    this.name = this.#savedName = "";
  }

  #remember(name: string): void {
    this.name = this.#savedName = name;
    writeStored("name", name);
  }
}

export const player = new Player();
