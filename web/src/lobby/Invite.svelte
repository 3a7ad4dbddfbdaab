<script lang="ts">
  import { copyFrom } from "../device/clipboard";
  import { invitation, shortAddress } from "../room/invitation.svelte";
  import { t } from "../i18n/i18n.svelte";
  import JoinHelp from "./JoinHelp.svelte";
  import QrCode from "./QrCode.svelte";

  let { code, onTv = false }: { code: string; onTv?: boolean } = $props();

  let field = $state<HTMLInputElement>();
  let copied = $state<boolean>();

  const hint = $derived(onTv ? "" : t.invite.onTv(`${shortAddress(invitation.address)}/tv`));
</script>

<div class="invite">
  <QrCode {code} />
  <div class="stack words">
    <p><span class="note">{t.home.code}</span><strong class="code" style:--letters={code.length}>{code}</strong></p>
    <button class="button" onclick={async () => (copied = field && (await copyFrom(field)))}>{t.invite.copy}</button>
  </div>
</div>
<input type="text" readonly aria-label={t.invite.link} value={invitation.address + code} bind:this={field} />
<p class="note" role="status">
  {copied ? t.invite.copied : copied === false ? t.invite.notCopied : hint}
</p>
{#if !invitation.addresses.length}<p class="problem">{t.invite.unreachable}</p>{/if}
<JoinHelp />

<style>
  .invite {
    display: grid;
    grid-template-columns: minmax(0, 9.5rem) minmax(8rem, 1fr);
    gap: 0.85rem;
    align-items: center;
  }
  .words {
    gap: 0.4rem;
    text-align: center;
  }
  .code {
    display: block;
    font-size: calc(7.4rem / var(--letters));
    font-weight: 900;
    line-height: 1.1;
    letter-spacing: 0.06em;
    color: var(--amber);
  }
</style>
