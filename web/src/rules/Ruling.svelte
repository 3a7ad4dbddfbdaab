<script lang="ts">
  import { t } from "../i18n/i18n.svelte";

  let { text }: { text: string } = $props();
</script>

<p class="note"><strong>{t.rules.ruling}</strong> {text}</p>

<style>
  strong {
    padding: 0 0.4em;
    border-radius: 0.3em;
    color: var(--ink);
    white-space: nowrap;
    background: #9fc9ea;
  }
</style>
