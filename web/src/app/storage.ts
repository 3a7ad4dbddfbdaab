/** What this browser keeps. Where storage is forbidden or full, it lasts until the page closes. */
const unsaved = new Map<string, string>();

export function readStored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`take6.${key}`);
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^take6\.(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Null if nothing is stored, or nothing that can be read. */
export function readStoredJson<Value>(key: string): Value | null {
  try {
    return JSON.parse(readStored(key) ?? "null");
  } catch {
    return null;
  }
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`take6.${key}`);
  } catch {
    // Then it was only in `unsaved`.
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(`take6.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
