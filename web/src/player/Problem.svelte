<script lang="ts">
  import type { Attempt } from "./attempt.svelte";

  let { attempt }: { attempt: Attempt } = $props();
</script>

{#if attempt.problem}<p class="problem" role="alert">{attempt.problem}</p>{/if}
