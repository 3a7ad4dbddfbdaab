import { readStored, writeStored } from "./storage";

class Preference {
  #key: string;
  #on = $state(true);

  constructor(key: string) {
    this.#key = key;
    this.#on = readStored(key) !== "off";
  }

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    writeStored(this.#key, on ? "on" : "off");
  }
}

export const sound = new Preference("sound");
export const vibration = new Preference("vibration");
