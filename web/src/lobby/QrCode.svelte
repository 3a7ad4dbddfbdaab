<script lang="ts">
  import { invitation } from "../room/invitation.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { code }: { code: string } = $props();

  const MS_TO_RETRY = 3000;

  let tries = $state(0);
</script>

{#key tries}
  <img
    src="api/qr?link={encodeURIComponent(invitation.address + code)}"
    alt={t.invite.qr}
    onerror={() => setTimeout(() => tries++, MS_TO_RETRY)}
  />
{/key}

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 6%;
    background: #fffbf0;
  }
</style>
