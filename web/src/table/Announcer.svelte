<!-- Tells a screen reader what the eye would catch. -->
<script lang="ts">
  import type { Board, Prompt } from "../protocol/generated";
  import { narrate } from "../show/narration";
  import type { Stage } from "../show/stage.svelte";
  import { instruction } from "./captions";

  let { stage, board, prompt = null }: { stage: Stage; board: Board; prompt?: Prompt | null } = $props();

  const told = $derived(stage.shown.filter((beat) => narrate(beat, board)));
</script>

<div class="unseen" role="log">
  {#each told as beat (beat)}<p>{narrate(beat, board)}</p>{/each}
  {#if prompt}{#key prompt.id}<p>{instruction(prompt, board)}</p>{/key}{/if}
</div>
