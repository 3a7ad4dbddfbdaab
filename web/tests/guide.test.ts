import { expect, test } from "vitest";
import figures from "../src/practice/figures.json";
import { TOPICS } from "../src/practice/topics";

test.each(TOPICS)("the measurement supports the advice of %s", (topic) => {
  const { bullheads, margin } = figures.savings[topic];
  expect(bullheads).toBeGreaterThan(margin);
});

test("every gap is riskier among ten players than among four, as the guide says", () => {
  const isRiskier = figures.risks[10].map((risk, place) => risk > (figures.risks[4][place] ?? Infinity));
  expect(isRiskier).toEqual(figures.gaps.map(() => true));
});
