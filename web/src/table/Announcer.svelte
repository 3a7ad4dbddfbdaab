<!-- Tells a screen reader what the eye would catch. -->
<script lang="ts">
  import type { Board, Prompt } from "../protocol/generated";
  import { narrate } from "../animation/narration";
  import type { Playback } from "../animation/playback.svelte";
  import { instruction } from "./captions";

  let { playback, board, prompt = null }: { playback: Playback; board: Board; prompt?: Prompt | null } = $props();

  const told = $derived(playback.shown.filter((beat) => narrate(beat, board)));
</script>

<div class="visually-hidden" role="log">
  {#each told as beat (beat)}<p>{narrate(beat, board)}</p>{/each}
  {#if prompt}{#key prompt.id}<p>{instruction(prompt, board)}</p>{/key}{/if}
</div>
