<!-- Opens a record from a file. -->
<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import { LARGEST_UPLOAD } from "../protocol/generated";

  let { go }: { go: (route: Route) => void } = $props();

  let picker = $state<HTMLInputElement>();

  async function open(): Promise<void> {
    const [file] = picker?.files ?? [];
    // One byte more than the limit is enough to tell that it is too large.
    if (file) go({ ...HOME, match: await file.slice(0, LARGEST_UPLOAD + 1).arrayBuffer() });
  }
</script>

<button class="button open" onclick={() => picker?.click()}>{t.study.open}</button>
<input type="file" accept=".json,application/json" hidden bind:this={picker} onchange={open} />
