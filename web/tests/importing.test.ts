import { expect, test, vi } from "vitest";
import { importStored } from "../src/player/importing";

/** Plays the server. Without `cookies`, the browser is never signed in. */
function serving({ cookies }: { cookies: boolean }) {
  const imports: { tokens: object; seats: object }[] = [];
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async (path, { method, body } = {}) => {
    if (method === "GET") return Response.json(null);
    if (path !== "api/me/import") return new Response(null, { status: 204 });
    if (!cookies) return Response.json({ type: "refusal", reason: "not_signed_in", params: {} }, { status: 401 });
    imports.push(JSON.parse(body as string));
    return new Response(null, { status: 204 });
  });
  return { imports, fetch };
}

test("a new browser becomes no player, even after it has looked at a room", async () => {
  const { fetch } = serving({ cookies: true });
  await importStored();
  localStorage.setItem("take6.seat.BCDF", "a".repeat(32));
  await importStored();
  expect(fetch).not.toHaveBeenCalled();
});

test("what the first release stored is handed over once, in parts, and without what is damaged", async () => {
  const codes = Array.from("BCDFHJKMPRSTWXZ").flatMap((letter) => [`BCD${letter}`, `CDF${letter}`]);
  for (const code of codes) localStorage.setItem(`take6.seat.${code}`, "a".repeat(32));
  localStorage.setItem("take6.seat.XZXZ", "damaged");
  localStorage.setItem("take6.screen.ZXZX", "b".repeat(32));
  localStorage.setItem("take6.recent", JSON.stringify([{ match: "a-B_1", seat: 2 }, null, { match: "no seat" }]));
  serving({ cookies: false });
  await importStored();
  const { imports } = serving({ cookies: true });
  await importStored();
  await importStored();
  expect(imports.flatMap(({ tokens }) => Object.keys(tokens)).sort()).toEqual(codes.sort());
  expect(imports.map(({ seats }) => seats)).toEqual([{ "a-B_1": 2 }, {}]);
});
