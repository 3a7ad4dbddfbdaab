/** The page's addresses: the front page, `ABCD`, `tv` and `tv?room=ABCD`, all relative to wherever it is served. */
export interface Route {
  tv: boolean;
  code: string | null;
}

export const FRONT: Route = { tv: false, code: null };

/** The code in whatever someone typed or pasted: any case, spaces, full-width letters or a whole link. */
export function roomCode(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  const parts = text.replace(/[?#].*/, "").split("/");
  const code = /[?&]room=(\w+)/.exec(text)?.[1] ?? parts.filter(Boolean).at(-1) ?? "";
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

export function currentRoute(): Route {
  const name = location.pathname.split("/").at(-1) ?? "";
  const tv = name.toLowerCase() === "tv";
  const typed = tv ? new URLSearchParams(location.search).get("room") : new URLSearchParams(`n=${name}`).get("n");
  return { tv, code: (name !== "index.html" && roomCode(typed ?? "").slice(0, 16)) || null };
}

export function addressOf({ tv, code }: Route): string {
  if (tv) return code ? `tv?room=${code}` : "tv";
  return code ?? "./";
}
