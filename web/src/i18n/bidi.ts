/** A name that is written from right to left would turn round the sentence around it, unless it is isolated. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Changes everything in nested arrays and objects. */
function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (typeof value !== "object" || value === null) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change)]));
}

const isolated = (leaf: unknown) =>
  typeof leaf === "string" && RIGHT_TO_LEFT.test(leaf) ? `\u2068${leaf}\u2069` : leaf;

/** The same messages, each of which isolates such text in its arguments. */
export const isolatingNames = <Messages>(messages: Messages) =>
  mapLeaves(messages, (message) =>
    typeof message === "function"
      ? (...given: unknown[]) => message(...given.map((one) => mapLeaves(one, isolated)))
      : message,
  ) as Messages;
