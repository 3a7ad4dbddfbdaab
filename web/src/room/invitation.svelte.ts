import type { Addresses } from "../protocol/generated";

const OWN = new URL(".", location.href).href;
const ON_THE_SERVER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

/** The address by which other devices reach this server. */
class Invitation {
  /** The likeliest first. None if no other device can reach it. */
  addresses = $state.raw<string[]>([OWN]);
  #chosen = $state<string>();

  get address(): string {
    return this.#chosen ?? this.addresses[0] ?? OWN;
  }

  set address(address: string) {
    this.#chosen = address;
  }

  async look(): Promise<void> {
    const response = await fetch("api/addresses").catch(() => null);
    if (!response?.ok) return;
    const found: Addresses = await response.json();
    const nearby = ON_THE_SERVER ? found.nearby : [OWN, ...found.nearby.filter((address) => address !== OWN)];
    this.addresses = found.public ? [found.public] : nearby;
  }
}

export const invitation = new Invitation();

/** As someone would type it. */
export const shortAddress = (address: string): string => address.replace(/^https?:\/\//, "").replace(/\/$/, "");
