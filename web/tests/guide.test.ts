import { expect, test } from "vitest";
import figures from "../src/practice/figures.json";
import { TOPICS } from "../src/practice/topics";

test.each(TOPICS)("the measurement supports the advice of %s", (topic) => {
  const { bullheads, margin } = figures.savings[topic];
  expect(bullheads).toBeGreaterThan(margin);
});

test("every gap is riskier among ten players than among four, as the guide says", () => {
  expect(figures.gaps.filter((_, place) => figures.risks[10][place]! > figures.risks[4][place]!)).toEqual(figures.gaps);
});
