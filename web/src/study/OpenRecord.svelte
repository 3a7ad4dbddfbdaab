<!-- Opens a record from a file. -->
<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";

  let { go }: { go: (route: Route) => void } = $props();

  let picker = $state<HTMLInputElement>();

  function open(): void {
    const [file] = picker?.files ?? [];
    if (file) go({ ...HOME, match: file });
  }
</script>

<button class="button open" onclick={() => picker?.click()}>{t.study.open}</button>
<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={open} />
