import { BULLHEADS } from "./generated";

export const bullheadsOn = (...cards: number[]): number => cards.reduce((sum, card) => sum + (BULLHEADS[card] ?? 0), 0);

export const ascending = (cards: number[]): number[] => [...cards].sort((left, right) => left - right);

export const without = (cards: number[], gone: number[]): number[] => cards.filter((card) => !gone.includes(card));

export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
