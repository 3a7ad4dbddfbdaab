<script lang="ts">
  import { LANGUAGES, setLanguage, t } from "../i18n/i18n.svelte";
</script>

<div class="cluster" role="group" aria-label={t.language.label}>
  {#each LANGUAGES as words (words)}
    <button
      lang={words.language.tag}
      aria-pressed={words.language.tag === t.language.tag}
      onclick={() => setLanguage(words)}
    >
      {words.language.name}
    </button>
  {/each}
</div>

<style>
  button {
    min-height: 2.75rem;
    padding: 0 0.5rem;
    color: var(--muted);
  }
  [aria-pressed="true"] {
    font-weight: 800;
    color: var(--cream);
    text-decoration: underline 0.15em var(--amber);
    text-underline-offset: 0.35em;
  }
</style>
