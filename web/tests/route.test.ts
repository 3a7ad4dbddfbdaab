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
])("the room code is found in %j", (typed) => {
  expect(roomCode(typed)).toBe("BCDF");
});

test.each(["/bcdf", "/take6/BCDF", `/${encodeURIComponent("ＢＣＤＦ")}`])("the address %s is a room's", (address) => {
  expect(routeAt(address)).toEqual({ tv: false, code: "BCDF" });
});

test.each<Route>([
  HOME,
  { tv: false, code: "BCDF" },
  { tv: true, code: null },
  { tv: true, code: "BCDF" },
  { ...HOME, learn: true },
  { ...HOME, match: "a/b&c" },
  { ...HOME, match: "abc", seat: 0 },
])("the route %j has an address that leads back to it, under a sub-path too", (route) => {
  history.replaceState(null, "", "/take6/");
  expect(routeAt(addressOf(route))).toEqual(route);
  expect(location.pathname).toMatch(/^\/take6\//);
});

test("a broken address gives a route all the same", () => {
  expect(routeAt("/index.html")).toEqual(HOME);
  expect(routeAt("/replay?match=abc&seat=99").seat).toBeUndefined();
  expect(routeAt(`/${"B".repeat(500)}`).code).toHaveLength(16);
  expect(routeAt("/%E0%A4").tv).toBe(false);
});
