/** What this browser keeps. Where storage is forbidden or full, it lasts until the page closes. */
const unsaved = new Map<string, string>();

export function readStored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`take6.${key}`);
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(`take6.${key}`, value);
  } catch {
    unsaved.set(key, value);
  }
}
