<!-- A short-lived code by which another device becomes this player's. -->
<script lang="ts">
  import { msUntil } from "../app/clock.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { LinkCode } from "../protocol/generated";
  import { invitation, shortAddress } from "../room/invitation.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { player } from "./player.svelte";

  let { link, close }: { link: LinkCode; close: () => void } = $props();

  const MS_BETWEEN_CHECKS = 3000;
  const QUIET_ZONE = 3;
  const [madeAt, before] = [performance.now(), player.me?.devices.map(({ id }) => id) ?? []];

  const msLeft = $derived(msUntil(madeAt + link.seconds * 1000));
  const added = $derived(player.me?.devices.find(({ id }) => !before.includes(id)));
  const side = $derived(link.qr.length + 2 * QUIET_ZONE);
  const modules = $derived(
    link.qr.flatMap((row, y) => Array.from(row, (dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );

  $effect(() => {
    const checking = setInterval(() => added || !msLeft || player.load().catch(() => {}), MS_BETWEEN_CHECKS);
    return () => clearInterval(checking);
  });
</script>

<Dialog title={t.player.addDevice} {close}>
  {#if added}
    <p role="status">{t.player.added(added.label || t.player.unknownDevice)}</p>
  {:else if msLeft}
    <p>{t.player.scan(`${shortAddress(invitation.address)}/link`)}</p>
    <svg class="own-colours" role="img" aria-label={t.player.qr} viewBox="{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}">
      <path d={modules} />
    </svg>
    <p class="code">{link.code.match(/.{3}/g)?.join(" ")}</p>
    <p class="note">{t.player.codeLasts(Math.ceil(msLeft / 60_000))}</p>
  {:else}
    <p role="status">{t.player.codeExpired}</p>
  {/if}
</Dialog>

<style>
  svg {
    justify-self: center;
    width: min(11rem, 30vh);
    border-radius: 6%;
    background: #fffbf0;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }
  .code {
    font-size: 1.9rem;
    font-weight: 900;
    line-height: 1;
    letter-spacing: 0.06em;
    color: var(--amber);
    text-align: center;
  }
</style>
