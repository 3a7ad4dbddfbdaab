<!-- A link, with a button that copies it. -->
<script lang="ts">
  import { copyFrom } from "../device/clipboard";
  import { t } from "../i18n/i18n.svelte";

  let { label, link }: { label: string; link: string } = $props();

  let field = $state<HTMLInputElement>();
  let copied = $state(false);
</script>

<div class="share">
  <input type="text" readonly value={link} aria-label={label} bind:this={field} />
  <button class="button" onclick={async () => field && (copied = await copyFrom(field))}>
    {copied ? t.invite.copied : t.invite.copy}
  </button>
</div>

<style>
  .share {
    display: flex;
    gap: 0.5rem;
    white-space: nowrap;
  }
</style>
