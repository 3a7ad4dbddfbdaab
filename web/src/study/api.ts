import type { Trouble } from "../protocol/generated";
import { t } from "../words/words.svelte";

/** Why something couldn't be fetched. It is worded when it is shown, in the language of that moment. */
export class Failure extends Error {
  constructor(
    readonly reason: Trouble["reason"] | "no_match" | "busy" | "unreachable",
    readonly detail = "",
  ) {
    super(reason);
  }
}

export function wordsFor(error: unknown): string {
  const { reason, detail } = error instanceof Failure ? error : new Failure("unreachable");
  return [t.study.troubles[reason], reason === "bad_record" && detail].filter(Boolean).join(" ");
}

export async function ask(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`api/${path}`, init);
  if (response.ok) return response;
  if (response.status === 404) throw new Failure("no_match");
  if (response.status === 413) throw new Failure("too_large");
  if (response.headers.has("Retry-After")) throw new Failure("busy");
  const trouble: Partial<Trouble> = await response.json();
  throw new Failure(trouble.reason ?? "unreachable", trouble.detail);
}

/** Has the server get ready for hints and reviews. If that fails, the first one only takes longer. */
export const warmUp = (): void => void ask("study/warm", { method: "POST" }).catch(() => {});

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
