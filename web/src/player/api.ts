import { explain, t } from "../i18n/i18n.svelte";
import type { Refusal } from "../protocol/generated";

export class RefusedError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}

const MS_TO_ANSWER = 20_000;

/** Calls one of the player's own routes. It throws `RefusedError`, or another error if the server can't be reached. */
export async function call<Answer = void>(method: string, path: string, body?: object): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "Take6-Page": location.protocol },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(MS_TO_ANSWER),
  });
  const answer = response.status === 204 ? undefined : await response.json();
  if (response.ok) return answer;
  throw answer.type === "refusal" ? new RefusedError(answer) : new Error(response.statusText);
}

export const failureMessage = (error: unknown): string =>
  error instanceof RefusedError ? explain(error.refusal) : t.player.unreachable;

/** Cuts typed text far past any limit, which the server states in words, so that it fits in a message. */
export const shortened = (typed: string): string => Array.from(typed).slice(0, 200).join("");
