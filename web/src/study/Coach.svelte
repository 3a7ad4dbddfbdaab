<!-- A hint for the question that is open, with what each option risks. -->
<script lang="ts">
  import type { Advice, Prompt } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { request, ApiError } from "./api";
  import Failure from "./Failure.svelte";
  import Options from "./Options.svelte";
  import { moveName } from "./format";

  let { session, prompt, select }: { session: RoomSession; prompt: Prompt; select: (picks: number[]) => void } =
    $props();

  /** A new server compiles its kernels first. */
  const MS_TO_THINK = 300_000;

  let advice = $state.raw<Promise<Advice> | null>(null);

  const close = () => (advice = null);

  async function consult(): Promise<Advice> {
    const init = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(session.credentials),
      signal: AbortSignal.timeout(MS_TO_THINK),
    };
    const given: Advice = await (await request("study/coach", init)).json();
    if (given.prompt !== prompt.id) throw new ApiError("not_asked");
    return given;
  }

  function follow(picks: number[]): void {
    select(picks);
    close();
  }
</script>

<button class="button hint" onclick={() => (advice = consult())}>{t.study.hint}</button>
{#if advice}
  <Dialog title={t.study.hint} {close}>
    {#await advice}
      <p role="status">{t.study.thinking}</p>
    {:then { options }}
      {const picks = $derived(options[0]?.picks ?? [])}
      <button class="button primary" onclick={() => follow(picks)}>
        {t.study.select(moveName(prompt.kind, picks))}
      </button>
      <Options kind={prompt.kind} {options} />
    {:catch error}
      <Failure {error} retry={() => (advice = consult())} />
    {/await}
  </Dialog>
{/if}
