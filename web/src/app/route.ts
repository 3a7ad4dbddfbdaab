/**
 * The page's addresses, all relative to wherever it is served: the front page, `ABCD`, `tv`, `tv?room=ABCD`, `learn`,
 * `me`, `link`, `link#CODE`, `replay?match=ID` and `replay?match=ID&seat=0`.
 */
export interface Route {
  tv: boolean;
  code: string | null;
  learn?: boolean;
  me?: boolean;
  /** A sign-in code, or "" to ask for one. It follows a `#`, so that it reaches no server's log. */
  link?: string;
  /** A filed match's id, or a record's file. */
  match?: string | Blob;
  /** Whose review of the match to show. */
  seat?: number;
}

export const HOME: Route = { tv: false, code: null };

/** The code in whatever someone typed or pasted: any case, spaces, full-width letters or a whole link. */
export function roomCode(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  const parts = text.replace(/[?#].*/, "").split("/");
  const code = /[?&]room=(\w+)/.exec(text)?.[1] ?? parts.filter(Boolean).at(-1) ?? "";
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

export function currentRoute(): Route {
  const name = location.pathname.split("/").at(-1) ?? "";
  const query = new URLSearchParams(location.search);
  if (name.toLowerCase() === "learn") return { ...HOME, learn: true };
  if (name.toLowerCase() === "me") return { ...HOME, me: true };
  if (name.toLowerCase() === "link") return { ...HOME, link: location.hash.slice(1) };
  if (name === "replay") {
    const seat = /^\d$/.exec(query.get("seat") ?? "")?.[0];
    return { ...HOME, match: query.get("match") || undefined, seat: seat ? Number(seat) : undefined };
  }
  const tv = name.toLowerCase() === "tv";
  const typed = tv ? query.get("room") : new URLSearchParams(`n=${name}`).get("n");
  return { tv, code: (name !== "index.html" && roomCode(typed ?? "").slice(0, 16)) || null };
}

export function addressOf({ tv, code, learn, me, link, match, seat }: Route): string {
  if (learn) return "learn";
  if (me) return "me";
  if (link !== undefined) return link ? `link#${link}` : "link";
  if (match instanceof Blob) return "replay";
  if (match) return `replay?match=${encodeURIComponent(match)}${seat === undefined ? "" : `&seat=${seat}`}`;
  if (tv) return code ? `tv?room=${code}` : "tv";
  return code ?? "./";
}
