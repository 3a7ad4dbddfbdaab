<!-- One notice, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    text: string;
    /** A countdown, which a screen reader shouldn't read out every second. */
    time?: string;
    close?: () => void;
    children?: Snippet;
  }

  let { text, time = "", close, children }: Props = $props();
</script>

<div class="notice">
  <p>{text} <span aria-hidden="true">{time}</span></p>
  {#if children}<div class="cluster">{@render children()}</div>{/if}
  {#if close}<button class="icon-button" aria-label={t.close} onclick={close}><Icon name="close" /></button>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.5rem;
    align-items: center;
    justify-content: flex-end;
    padding: 0.15rem max(0.6rem, 50% - 24rem);
    border-bottom: 1px solid var(--ink);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.2;
    color: var(--ink);
    background: var(--cream);
  }
  p {
    flex: 1 1 12rem;
    padding-block: 0.2rem;
    overflow-wrap: break-word;
  }
  span {
    white-space: nowrap;
  }
  .notice :global(:focus-visible) {
    outline-color: var(--ink);
  }
  .notice :global(.button) {
    min-height: 2.5rem;
  }
  :global(.tv) .notice :global(button) {
    height: 1.5rem;
    min-height: 0;
  }
</style>
