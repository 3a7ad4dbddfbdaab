import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../vite.config";
import { cssUses, htmlUses, lacking, scriptUses } from "./compatibility";

const BUILT_PAGE = join(import.meta.dirname, "../../src/take6/server/page");
const KINDS = [".css", ".html", ".js"];

/** What the page uses although these browsers lack it, and why that does no harm. */
const HARMLESS = {
  "<* translate> (firefox)": "Those versions have no translator of their own.",
  "font-family: ui-rounded (chrome, firefox)": "The next font in the list stands in.",
  "forced-color-adjust (safari, ios, firefox)":
    "Safari forces no colours, and Firefox before 113 keeps the forced ones.",
  "-webkit-tap-highlight-color (safari, firefox)": "Only turns off a highlight.",
  ".createPolicy (safari, ios, firefox)": "Svelte looks for Trusted Types first.",
  ".currentCSSZoom (safari, ios, chrome, firefox)": "Svelte looks for it first.",
  ".hasBeenActive (safari, ios, firefox)": "Read only from `navigator.userActivation`.",
  ".move (chrome, firefox)": "A field of the server's `RecordFault`, and not the file system's method.",
  ".released (safari, ios, firefox)": "Read only from a wake lock that was granted.",
  "<* autocapitalize> (safari, firefox)": "A hint for a keyboard on the screen. A code may be in either case.",
  "<video playsinline> (firefox)": "Firefox plays every video inline.",
  "cursor: default (ios)": "A finger has no cursor.",
  "cursor: pointer (ios)": "A finger has no cursor.",
  "navigator.userActivation (safari, ios, firefox)": "Looked for first.",
  "navigator.vibrate (safari, ios)": "Looked for first.",
  "navigator.wakeLock (safari, ios, firefox)": "Looked for first, and a silent video stands in.",
  "scrollbar-color (safari, ios, chrome)": "Only colours the scrollbars.",
  "text-size-adjust (safari, firefox)": "Only phones enlarge text.",
  "text-wrap (safari, ios, chrome, firefox)": "Only evens out the lengths of lines.",
};

test("the oldest browsers lack nothing in the built page but what is listed as harmless", { timeout: 60_000 }, () => {
  const files = readdirSync(BUILT_PAGE, { recursive: true, encoding: "utf8" }).filter((file) =>
    KINDS.includes(extname(file)),
  );
  expect(new Set(files.map(extname))).toEqual(new Set(KINDS));
  const texts = (kind: string) =>
    files.filter((file) => extname(file) === kind).map((file) => readFileSync(join(BUILT_PAGE, file), "utf8"));
  const uses = [...texts(".css").flatMap(cssUses), ...texts(".html").flatMap(htmlUses), ...scriptUses(...texts(".js"))];
  expect(lacking(uses, OLDEST_BROWSERS)).toEqual(Object.keys(HARMLESS).sort());
});

test.each([
  ["a { height: 100dvh }", { chrome: 106 }, ["dvh (chrome)"]],
  ["a { height: 100dvh }", { chrome: 108 }, []],
  ["a { text-size-adjust: 100% }", { ios: 16 }, ["text-size-adjust (ios)"]],
  ["a { -webkit-text-size-adjust: 100%; text-size-adjust: 100% }", { ios: 16 }, []],
  ["a { -webkit-user-select: none } b { user-select: none }", { ios: 16 }, ["user-select (ios)"]],
  ["a { grid-template-columns: subgrid }", { chrome: 108 }, ["grid-template-columns: subgrid (chrome)"]],
  ["a { --tint: color-mix(in srgb, red, blue) }", { ios: 16 }, ["color-mix() (ios)"]],
  ["a { color: rgb(from red r g b) }", { ios: 16 }, ["rgb(from) (ios)"]],
  ["@starting-style { a { top: 0 } }", { ios: 16 }, ["@starting-style (ios)"]],
  ["@media (scripting: none) and (width > 1px) {}", { ios: 16 }, ["@media range (ios)", "@media scripting (ios)"]],
  ["@container style(--a: 1) {}", { ios: 16 }, ["@container style() (ios)"]],
  ["a:has(b) { & c { top: 0 } }", { firefox: 110 }, ["& (firefox)", ":has (firefox)"]],
])("the stylesheet %s in %o lacks %o", (text, browsers, missing) => {
  expect(lacking(cssUses(text), browsers)).toEqual(missing);
});

test.each([
  ["a.toSorted()", [".toSorted (chrome, firefox)"]],
  ["a.sort().at(-1)", []],
  ["Object.groupBy(a, b)", ["Object.groupBy (safari, ios, chrome, firefox)"]],
  ["Promise.withResolvers()", ["Promise.withResolvers (safari, ios, chrome, firefox)"]],
  ["AbortSignal.any(a)", ["AbortSignal.any (safari, ios, chrome, firefox)"]],
  ["new OffscreenCanvas(1, 1)", ["OffscreenCanvas (safari, ios)"]],
  ["window.requestIdleCallback(a)", ["window.requestIdleCallback (safari, ios)"]],
  ["a.values().map(b)", ["Iterator's .map (safari, ios, chrome, firefox)"]],
  ["a.ariaLabel", [".ariaLabel (firefox)"]],
  ["RegExp(`(?<=a)b`)", ["(?<=) (safari, ios)"]],
  ["a(`<div inert></div>`)", ["<* inert> (firefox)"]],
])("the script %s lacks %o", (text, missing) => {
  expect(lacking(scriptUses(text), { safari: 16, ios: 16, chrome: 108, firefox: 110 })).toEqual(missing);
});
