import type { StudyErrorBody } from "../protocol/generated";
import { t } from "../i18n/i18n.svelte";

const MS_TO_ANSWER = 30_000;

/** Why something couldn't be fetched. It is worded when it is shown, in the language of that moment. */
export class ApiError extends Error {
  constructor(
    readonly reason: StudyErrorBody["reason"] | "no_match" | "no_file" | "no_puzzle" | "busy" | "unreachable",
    readonly detail = "",
    readonly fault: StudyErrorBody["fault"] = null,
  ) {
    super(reason);
  }
}

export function errorMessage(error: unknown): string {
  const { reason, detail, fault } = error instanceof ApiError ? error : new ApiError("unreachable");
  return [t.study.errors[reason], reason === "bad_record" && t.study.fault(detail, fault)].filter(Boolean).join(" ");
}

export const isTemporary = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.reason === "busy" || error.reason === "unreachable";

/** It gives up on a silent server, unless `init` has a signal of its own. */
export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`api/${path}`, { signal: AbortSignal.timeout(MS_TO_ANSWER), ...init });
  if (response.ok) return response;
  if (response.status === 404) throw new ApiError("no_match");
  if (response.status === 413) throw new ApiError("too_large");
  if (response.headers.has("Retry-After")) throw new ApiError("busy");
  const body: Partial<StudyErrorBody> = await response.json();
  throw new ApiError(body.reason ?? "unreachable", body.detail, body.fault);
}

/** A filed match's id, or a record's file. */
export type MatchSource = string | ArrayBuffer;

/** Asks about a match. Only a file is uploaded. */
export function requestAbout(
  source: MatchSource,
  path: string,
  query: Record<string, number>,
  init: RequestInit = {},
): Promise<Response> {
  const fields = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  if (typeof source === "string") fields.set("match", source);
  return request(`study/${path}?${fields}`, {
    ...init,
    method: "POST",
    body: typeof source === "string" ? null : source,
  });
}

/** Has the server get ready for hints and reviews. If that fails, the first one only takes longer. */
export const warmUp = (): void => void request("study/warm", { method: "POST" }).catch(() => {});

/** A response that is one JSON value a line, as they arrive. */
export async function* linesOf<Line>(response: Response): AsyncGenerator<Line> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}
