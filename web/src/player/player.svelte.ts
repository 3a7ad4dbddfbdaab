import { readStored, removeStored, storedKeys, writeStored } from "../app/storage";
import type { Me } from "../protocol/generated";
import { call, shortened } from "./api";

/** Who this browser is to the server. The secret that says so is in a cookie, which no script can read. */
class Player {
  /** Null before their first game, and undefined until the server has answered. */
  me = $state.raw<Me | null>();
  /** What every field for a name holds. */
  name = $state(readStored("name") ?? "");
  #savedName = this.name;

  get nameToSend(): string {
    return shortened(this.name);
  }

  async load(): Promise<void> {
    this.me = await call<Me | null>("GET", "me");
    const untouched = this.name === this.#savedName;
    if (this.me?.name && untouched) this.#remember(this.me.name);
  }

  /** Before a game: the browser becomes a player, if it is none yet. */
  async register(name: string | null): Promise<void> {
    await call("POST", "me", { name });
  }

  /** A room has accepted the name, so the next one starts with it. */
  joinedAs(name: string): void {
    if (name !== this.me?.name) call("PATCH", "me", { name, in_rooms: false }).catch(() => {});
    if (this.me) this.me = { ...this.me, name };
    this.#remember(name);
  }

  async rename(name: string): Promise<void> {
    await call("PATCH", "me", { name: shortened(name) });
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
