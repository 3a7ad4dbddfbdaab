const MS_A_DAY = 86_400_000;

/** The date on this device, counted from 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_A_DAY;
}

export const dateOf = (day: number, language: string): string =>
  new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" }).format(day * MS_A_DAY);
