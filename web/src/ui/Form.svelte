<!-- A form that the Enter which picks a character in an input method doesn't send. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { send, children }: { send: () => void; children: Snippet } = $props();

  // Safari ends the composition before that key arrives, and only this code gives it away.
  const COMPOSING = 229;

  function holdBack(event: KeyboardEvent): void {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === COMPOSING)) event.preventDefault();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    send();
  }
</script>

<form class="stack" onsubmit={submit} onkeydowncapture={holdBack}>{@render children()}</form>
