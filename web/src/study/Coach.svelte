<!-- A hint for the question that is open: the best move, why, and what each option risks. -->
<script lang="ts">
  import type { Advice, Board, Prompt } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { request, ApiError } from "./api";
  import Failure from "./Failure.svelte";
  import Options from "./Options.svelte";
  import { lessonOf, lossOf, moveName } from "./format";
  import ShowMe from "./ShowMe.svelte";

  interface Props {
    session: RoomSession;
    prompt: Prompt;
    board: Board;
    select: (picks: number[]) => void;
  }

  let { session, prompt, board, select }: Props = $props();

  /** A new server compiles its kernels first. */
  const MS_TO_THINK = 300_000;

  let open = $state(false);
  let advice = $state.raw<Advice | null>(null);
  let failure = $state.raw<unknown>(null);
  let asking = false;

  const nameAt = (place: number) => moveName(prompt.kind, advice?.options[place]?.picks ?? []);

  function ask(path: string, wait = false): Promise<Response> {
    const body = JSON.stringify({ ...session.credentials, wait });
    return request(path, { method: "POST", body, signal: AbortSignal.timeout(MS_TO_THINK) });
  }

  /** An estimate comes at once, and is replaced when the server can do better. */
  async function consult(): Promise<void> {
    open = true;
    if (asking) return;
    [asking, failure] = [true, null];
    try {
      while (!advice || advice.method === "estimate") {
        const given: Advice = await (await ask("study/coach", advice !== null)).json();
        if (given.prompt !== prompt.id) throw new ApiError("not_asked");
        advice = given;
      }
    } catch (error) {
      failure = error;
    }
    asking = false;
  }

  function follow(picks: number[]): void {
    select(picks);
    open = false;
  }

  function reason(given: Advice): string {
    const { options, lesson } = given;
    if (options[0]?.wins && !options.every(({ wins }) => wins)) return t.study.winsTheMatch(nameAt(0));
    if (lossOf(options, 0)) return t.study.betterForMatch(nameAt(0));
    return lesson ? lessonOf(lesson, given, { prompt, board }) : t.study.allClose;
  }
</script>

<button class="button hint" onclick={consult}>{t.study.hint}</button>
{#if open}
  <Dialog title={t.study.hint} close={() => (open = false)}>
    {#if advice}
      {const { options, lesson, method } = $derived(advice)}
      {#if method !== "estimate"}<p class="lesson" role="status">{reason(advice)}</p>{/if}
      <button class="button primary" onclick={() => follow(options[0]?.picks ?? [])}>
        {t.study.select(nameAt(0))}
      </button>
      <Options asked={{ prompt, board }} evaluation={advice} />
      {#if lesson}<ShowMe
          moves={[lesson.worse, lesson.better].map(nameAt)}
          load={() => ask("study/coach/examples")}
        />{/if}
    {:else if !failure}
      <p role="status">{t.study.thinking}</p>
    {/if}
    {#if failure}<Failure error={failure} retry={consult} />{/if}
  </Dialog>
{/if}
