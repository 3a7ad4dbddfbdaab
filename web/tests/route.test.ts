import { expect, test } from "vitest";
import { addressOf, currentRoute, HOME, roomCode, type Route } from "../src/app/route";

function routeAt(address: string): Route {
  history.replaceState(null, "", address);
  return currentRoute();
}

test.each([
  "bcdf",
  " BC DF ",
  "ＢＣＤＦ",
  "http://party.test:8006/BCDF",
  "https://example.org/take6/bcdf/?from=chat",
  "https://example.org/tv?room=BCDF",
  "Come and play: https://example.org/BCDF. See you!",
  "（https://example.org/BCDF/）",
  "https://example.org/BCDF，快來",
])("the room code is found in %j", (typed) => {
  expect(roomCode(typed)).toBe("BCDF");
});

test.each(["bcdfhj", "BCDF HJ", "BCD-FHJ", "https://example.org/BCDFHJ."])("a longer code is found in %j", (typed) => {
  expect(roomCode(typed)).toBe("BCDFHJ");
});

test.each(["/bcdf", "/take6/BCDF", `/${encodeURIComponent("ＢＣＤＦ")}`])("the address %s is a room's", (address) => {
  expect(routeAt(address)).toEqual({ tv: false, code: "BCDF" });
});

test.each<Route>([
  HOME,
  { tv: false, code: "BCDF" },
  { tv: true, code: null },
  { tv: true, code: "BCDF" },
  { ...HOME, lesson: 0 },
  { ...HOME, lesson: 2 },
  { ...HOME, page: "progress" },
  { ...HOME, page: "puzzles", topic: "play_now", puzzle: "a-b_c-0-1-2" },
  { ...HOME, page: "daily", day: 20817 },
  { ...HOME, code: "BCDF", match: "a-b_c", seat: 1, deal: 2, step: 7 },
  { ...HOME, match: "abc" },
  { ...HOME, match: "abc", seat: 0 },
])("the route %j has an address that leads back to it, under a sub-path too", (route) => {
  history.replaceState(null, "", "/take6/");
  expect(routeAt(addressOf(route))).toEqual(route);
  expect(location.pathname).toMatch(/^\/take6\//);
});

test("a broken address gives a route all the same", () => {
  expect(routeAt("/index.html")).toEqual(HOME);
  expect(routeAt("/replay?match=abc&seat=-1").seat).toBeUndefined();
  expect(routeAt(`/${"B".repeat(500)}`).code).toHaveLength(16);
  expect(routeAt("/%E0%A4").tv).toBe(false);
});

test.each(["tv", "tv?room=BCDF", "me", "learn?lesson=2", "link#BCDFGH", "replay?match=abc", "replay?match=abc&seat=1"])(
  "the address %s means the same with punctuation after it",
  (address) => {
    for (const mark of [".", ")!", "。"]) expect(routeAt(`/${address}${mark}`)).toEqual(routeAt(`/${address}`));
  },
);
