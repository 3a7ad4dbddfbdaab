/**
 * The page's addresses, all relative to wherever it is served: the front page, `ABCD`, `tv`, `tv?room=ABCD`,
 * `learn?lesson=2`, `me`, `link`, `link#CODE` and `replay?match=ID`. A match can have `&seat=0`, `&deal=2` and `&step=5`,
 * and is `ABCD?match=ID` for someone who stays in their room meanwhile. The practice pages are `progress`,
 * `puzzles?lesson=wait`, `puzzles?id=ID`, `guide?lesson=wait` and `daily?day=20817`, each also without its query.
 */
export interface Route extends Place {
  tv: boolean;
  code: string | null;
  /** Of the tutorial, from 0. */
  lesson?: number;
  me?: boolean;
  page?: (typeof PRACTICE_PAGES)[number];
  /** A lesson's code, for the guide or the puzzles. */
  topic?: string;
  puzzle?: string;
  /** Of a daily deal, counted from 1970. */
  day?: number;
  /** A sign-in code, or "" to ask for one. It follows a `#`, so that it reaches no server's log. */
  link?: string;
  /** A filed match's id, or a record's file, which is kept in the history entry. "" if there is neither. */
  match?: string | ArrayBuffer;
}

/** Where someone is in a match that they study. All count from 0. */
export interface Place {
  /** Whose review is shown. Without one, it is the replay. */
  seat?: number;
  deal?: number;
  /** The replay's step, or the review's decision. */
  step?: number;
}

const PRACTICE_PAGES = ["progress", "puzzles", "daily", "guide"] as const;

export const HOME: Route = { tv: false, code: null };

/** Chat apps make the punctuation and even the words after a link a part of it. */
const leading = (text: string | null): string => /^[\w-]*/.exec(text ?? "")?.[0] ?? "";

/** The code in whatever someone typed or pasted: any case, spaces, full-width letters, or a message with a link. */
export function roomCode(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  if (/^[a-z]{4}[ -][a-z]{1,4}$/i.test(text) && !/[aeiouy]/i.test(text)) return text.replace(/[ -]/, "").toUpperCase();
  const parts = text.replace(/[?#].*/, "").split("/");
  const code = /[?&]room=(.+)/.exec(text)?.[1] ?? parts.filter((part) => /[\p{L}\p{N}]/u.test(part)).at(-1) ?? "";
  return (/^[a-z]{4,}(?![a-z\d])/i.exec(code)?.[0] ?? code.replace(/[^\p{L}\p{N}]/gu, "")).toUpperCase();
}

export function currentRoute(): Route {
  const segment = new URLSearchParams(`n=${location.pathname.split("/").at(-1)}`).get("n");
  const name = leading(segment).toLowerCase();
  const query = new URLSearchParams(location.search);
  const number = (key: string, first: number) => {
    const value = parseInt(query.get(key) ?? "") - first;
    return value >= 0 ? value : undefined;
  };
  const match = leading(query.get("match"));
  const place = { seat: number("seat", 0), deal: number("deal", 1), step: number("step", 1) };
  if (name === "learn") return { ...HOME, lesson: number("lesson", 1) ?? 0 };
  const page = PRACTICE_PAGES.find((page) => page === name);
  const text = (key: string) => leading(query.get(key)) || undefined;
  if (page) return { ...HOME, page, topic: text("lesson"), puzzle: text("id"), day: number("day", 0) };
  if (name === "me") return { ...HOME, me: true };
  if (name === "link") return { ...HOME, link: leading(location.hash.slice(1)) };
  if (name === "replay") return { ...HOME, match: match || (history.state?.file ?? ""), ...place };
  const tv = name === "tv";
  const code = (name !== "index" && roomCode((tv ? query.get("room") : segment) ?? "").slice(0, 16)) || null;
  return code && match && !tv ? { tv, code, match, ...place } : { tv, code };
}

export function addressOf(route: Route): string {
  const { tv, code, lesson, me, page, topic, puzzle, day, link, match, seat, deal, step } = route;
  if (page) return withQuery(page, { lesson: topic, id: puzzle, day });
  if (lesson !== undefined) return withQuery("learn", { lesson: lesson ? lesson + 1 : undefined });
  if (me) return "me";
  if (link !== undefined) return link ? `link#${link}` : "link";
  if (match === undefined) return tv ? withQuery("tv", { room: code ?? undefined }) : (code ?? "./");
  return withQuery(code ?? "replay", {
    match: (typeof match === "string" && match) || undefined,
    seat,
    deal: deal ? deal + 1 : undefined,
    step: step === undefined ? undefined : step + 1,
  });
}

function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}
