const GAP = 7;

/** Numbers that read as another card when seen from across the table. */
const UNDERLINED = new Set([6, 9, 66, 68, 86, 89, 98, 99]);

/** Sets a number in the glyphs of signs.svg, which are 100 units high. */
export function setNumeral(value: number) {
  let next = 0;
  const glyphs = [...String(value)].map((digit) => {
    const x = next;
    next += (digit === "1" ? 46 : 72) + GAP;
    return { href: `#art-digit-${digit}`, x };
  });
  const underlined = UNDERLINED.has(value);
  return { glyphs, underlined, width: next - GAP, height: underlined ? 120 : 100 };
}
