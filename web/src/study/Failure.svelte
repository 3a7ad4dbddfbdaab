<!-- Why a request failed. If another try may work, there is a button for it, and it is made when the network is back. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import { errorMessage, isTemporary } from "./api";

  let { error, retry }: { error: unknown; retry: () => void } = $props();
</script>

<svelte:window ononline={() => isTemporary(error) && retry()} />

<p class="problem" role="alert">{errorMessage(error)}</p>
{#if isTemporary(error)}<button class="button retry" onclick={retry}>{t.tryAgain}</button>{/if}
