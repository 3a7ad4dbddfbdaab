// A bot in JavaScript, for every rule set. It plays whatever costs least on the rows as they stand.
//
//   take6 arena "cmd:node examples/timid.mjs" random random random
import { stdin } from "node:process";
import { createInterface } from "node:readline";

function bullheads(card) {
  if (card === 55) return 7;
  if (card % 11 === 0) return 5;
  if (card % 10 === 0) return 3;
  return card % 5 === 0 ? 2 : 1;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const price = (cards) => sum(cards.map(bullheads));

function risk(card, view) {
  const below = view.rows.filter((row) => row.at(-1) < card);
  if (!below.length) return Math.min(...view.rows.map(price));
  const row = below.reduce((one, other) => (one.at(-1) > other.at(-1) ? one : other));
  // A rival's card that falls in between may fill the row first.
  const between = view.unseen.filter((other) => row.at(-1) < other && other < card).length;
  return row.length === 5 ? price(row) : (between * row.length ** 2) / 100;
}

function cost(option, view) {
  if ("play" in option) return sum(option.play.map((card) => risk(card, view)));
  return "row" in option ? price(view.rows[option.row]) : 0;
}

for await (const line of createInterface({ input: stdin })) {
  const { view, options } = JSON.parse(line);
  const best = options.reduce((one, other) => (cost(other, view) < cost(one, view) ? other : one));
  // Standard output is for the answer alone. Use console.error for anything else.
  console.log(JSON.stringify(best));
}
