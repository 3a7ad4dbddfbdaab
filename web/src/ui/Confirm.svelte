<!-- A button for what can't be undone: it asks first. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import Dialog from "./Dialog.svelte";

  let { label, warning, act }: { label: string; warning: string; act: () => void } = $props();

  let asking = $state(false);

  function agree(): void {
    asking = false;
    act();
  }
</script>

<button class="button" onclick={() => (asking = true)}>{label}</button>
{#if asking}
  <Dialog title={label} close={() => (asking = false)}>
    <p>{warning}</p>
    {#snippet footer()}
      <button class="button" onclick={() => (asking = false)}>{t.cancel}</button>
      <button class="button primary" onclick={agree}>{t.confirm}</button>
    {/snippet}
  </Dialog>
{/if}
