/** Finds the features of a stylesheet, a script or a page that old browsers lack, by MDN's data. */
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import * as cssTree from "css-tree";
import { createRequire } from "node:module";
import { type DefaultTreeAdapterTypes, parse as parseHtml } from "parse5";
import { type ESTree, parseAst, Visitor } from "vite";

// Required, since Vitest would take long to turn 20 MB of JSON into a module.
const { api, css, html, javascript }: CompatData = createRequire(import.meta.filename)("@mdn/browser-compat-data");
const { builtins } = javascript;

/** A browser has it if it has any of `entries`, without a prefix or with one of `prefixes`, if those are given. */
interface Use {
  name: string;
  entries: (Identifier | undefined)[];
  prefixes?: string[];
  /** A keyword's property. A browser that lacks both is listed for the property alone. */
  partOf?: Use;
}

const MDN_NAMES: Record<string, BrowserName[]> = {
  safari: ["safari"],
  ios: ["safari_ios"],
  chrome: ["chrome", "chrome_android"],
  firefox: ["firefox", "firefox_android"],
};

/** Each feature with the browsers that lack it, such as `dvh (chrome)`. What MDN doesn't list is passed over. */
export function lacking(uses: Use[], oldest: Record<string, number>): string[] {
  const misses = (browser: BrowserName, version: number, use: Use) =>
    !has(browser, version, use) && (!use.partOf || has(browser, version, use.partOf));
  const lines = uses.flatMap((use) => {
    if (!use.entries.some((entry) => entry?.__compat)) return [];
    const browsers = Object.keys(oldest).filter((name) => MDN_NAMES[name].some((as) => misses(as, oldest[name], use)));
    return browsers.length ? `${use.name} (${browsers.join(", ")})` : [];
  });
  return [...new Set(lines)].sort();
}

function has(browser: BrowserName, version: number, { entries, prefixes = [""] }: Use): boolean {
  const reached = (release?: string | false) => parseFloat(String(release).replace("≤", "")) <= version;
  return entries
    .flatMap((entry) => entry?.__compat?.support[browser] ?? [])
    .filter(({ flags, alternative_name, prefix = "" }) => !flags && !alternative_name && prefixes.includes(prefix))
    .some(({ version_added, version_removed }) => reached(version_added) && !reached(version_removed));
}

const at = (entry: object | undefined, ...path: string[]): Identifier | undefined =>
  path.reduce((parent, key) => (parent && Object.hasOwn(parent, key) ? parent[key] : undefined), entry as Identifier);

/** The members of all these, by name. */
function membersOf(owners: Identifier[]): Map<string, Identifier[]> {
  const members = new Map<string, Identifier[]>();
  for (const [name, entry] of owners.flatMap(Object.entries)) members.set(name, [...(members.get(name) ?? []), entry]);
  return members;
}

const NESTED_TYPES = membersOf(Object.values(css.types));
const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/** A twin with a prefix counts if it is in the same rule. */
function propertyUse({ property }: cssTree.Declaration, block: cssTree.Block | null): Use {
  const { basename, vendor, custom } = cssTree.property(property);
  const asWritten = at(css.properties, property);
  if (custom || (vendor && asWritten)) return { name: property, entries: [asWritten] };
  const prefixes = (block?.children.toArray() ?? [])
    .flatMap((twin) => (twin.type === "Declaration" ? cssTree.property(twin.property) : []))
    .flatMap((twin) => (twin.basename === basename ? twin.vendor : []));
  return { name: basename, entries: [at(css.properties, basename)], prefixes };
}

export function cssUses(text: string): Use[] {
  const uses: Use[] = [];
  const use = (name: string, ...entries: Use["entries"]) => void uses.push({ name, entries });
  cssTree.walk(cssTree.parse(text, { parseCustomProperty: true }), function (node) {
    const rule = at(css["at-rules"], this.atrule?.name ?? "");
    switch (node.type) {
      case "SupportsDeclaration":
        return this.skip;
      case "Declaration":
        return void uses.push(propertyUse(node, this.block));
      case "Identifier": {
        if (!this.declaration) return;
        const partOf = propertyUse(this.declaration, this.block);
        const keyword = at(partOf.entries[0], node.name) ?? at(css.types, "global_keywords", node.name);
        const prefixes = ["", ...(partOf.prefixes ?? [])];
        return void uses.push({ name: `${partOf.name}: ${node.name}`, entries: [keyword], prefixes, partOf });
      }
      case "Dimension":
        return use(node.unit, at(css.types, "length", UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit));
      case "Function": {
        const own = at(css.types, node.name);
        const entries = own ? [own] : (NESTED_TYPES.get(`${node.name}-function`) ?? NESTED_TYPES.get(node.name) ?? []);
        const { first } = node.children;
        if (first?.type === "Identifier" && first.name === "from") {
          use(`${node.name}(from)`, at(entries[0], "relative_syntax"));
        }
        return use(`${node.name}()`, ...entries);
      }
      case "Atrule":
        return use(`@${node.name}`, at(css["at-rules"], node.name));
      case "Feature":
        return use(`@${node.kind} ${node.name}`, at(rule, node.name.replace(/^(min|max)-/, "")));
      case "FeatureRange":
        return use(`@${node.kind} range`, at(rule, "range_syntax"));
      case "FeatureFunction":
        return use(`@${node.kind} style()`, at(rule, "style_queries_for_custom_properties"));
      case "PseudoClassSelector":
        return use(`:${node.name}`, at(css.selectors, node.name));
      case "PseudoElementSelector":
        return use(`::${node.name}`, at(css.selectors, node.name));
      case "NestingSelector":
        return use("&", css.selectors.nesting);
      case "Nth":
        if (node.selector) use(":nth-child(of)", css.selectors["nth-child"].of_syntax);
    }
  });
  return uses;
}

export function htmlUses(text: string): Use[] {
  const within = (node: DefaultTreeAdapterTypes.Node): Use[] => {
    const below = "childNodes" in node ? node.childNodes.flatMap(within) : [];
    if (!("tagName" in node)) return below;
    const element = at(html.elements, node.tagName);
    const attributes = node.attrs.map(({ name }) => {
      const own = at(element, name);
      return { name: `<${own ? node.tagName : "*"} ${name}>`, entries: [own ?? at(html.global_attributes, name)] };
    });
    return [{ name: `<${node.tagName}>`, entries: [element] }, ...attributes, ...below];
  };
  return within(parseHtml(text));
}

const MEMBERS = membersOf([...Object.values(builtins), ...Object.values(builtins.Intl), ...Object.values(api)]);
const globalNamed = (name: string) => at(builtins, name) ?? at(api, name) ?? at(api.Window, name);
const nameOf = (node: ESTree.Node) => (node.type === "Identifier" ? node.name : "");

/** Such as `Object.groupBy`, or a member of an instance that is named after its class, as `navigator` is. */
function memberOfGlobal(owner: string, name: string): Identifier | undefined {
  if (owner === "window" || owner === "globalThis") return globalNamed(name);
  if (at(api.Window, owner)) return at(api, owner[0].toUpperCase() + owner.slice(1), name);
  return at(builtins, owner, name) ?? at(api, owner, `${name}_static`);
}

/**
 * Newer syntax is the build's to translate. A member of an unknown object counts as any class's member of that name,
 * unless the script itself defines one.
 */
/** The scripts are read together, since one may define a member that another uses. */
export function scriptUses(...texts: string[]): Use[] {
  const uses: Use[] = [];
  const use = (name: string, ...entries: Use["entries"]) => void uses.push({ name, entries });
  const [keys, ownNames, memberNames] = [new Set<ESTree.Node>(), new Set<string>(), new Set<string>()];

  function define({ key, computed }: { key: ESTree.Node; computed: boolean }): void {
    if (computed) return;
    ownNames.add(nameOf(key));
    keys.add(key);
  }

  function pattern(source: string): void {
    if (/\(\?<[=!]/.test(source)) use("(?<=)", javascript.regular_expressions.lookbehind_assertion);
  }

  const visitor = new Visitor({
    Property: define,
    MethodDefinition: define,
    PropertyDefinition: define,
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      keys.add(property);
      const [owner, name] = [nameOf(object), nameOf(property)];
      const known = memberOfGlobal(owner, name);
      if (known) return use(`${owner}.${name}`, known);
      const made = object.type === "CallExpression" && !object.arguments.length ? object.callee : null;
      if (made?.type === "MemberExpression" && ["keys", "values", "entries"].includes(nameOf(made.property))) {
        use(`Iterator's .${name}`, at(builtins.Iterator, name));
      }
      memberNames.add(name);
    },
    // Local names are minified, so any name that MDN knows is a global.
    Identifier: (node) => keys.has(node) || use(node.name, globalNamed(node.name)),
    Literal: (node) => pattern(node.raw ?? ""),
    TemplateElement({ value: { raw } }) {
      pattern(raw);
      if (raw.startsWith("<")) uses.push(...htmlUses(raw)); // A component's markup.
    },
  });
  for (const text of texts) visitor.visit(parseAst(text));
  for (const name of memberNames) if (!ownNames.has(name)) use(`.${name}`, ...(MEMBERS.get(name) ?? []));
  return uses;
}
