<script lang="ts">
  import { invitation } from "../room/invitation.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { code }: { code: string } = $props();
</script>

<img src="api/qr?link={encodeURIComponent(invitation.address + code)}" alt={t.invite.qr} />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 6%;
    background: #fffbf0;
  }
</style>
