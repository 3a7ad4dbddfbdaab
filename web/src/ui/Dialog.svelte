<script lang="ts">
  import type { Snippet } from "svelte";
  import { closeOnBack } from "../app/history";
  import { t } from "../i18n/i18n.svelte";
  import Icon from "./Icon.svelte";
  import { modal } from "./layers.svelte";

  interface Props {
    title: string;
    close: () => void;
    wide?: boolean;
    /** It opens by itself, and so must leave the browser's history alone. */
    automatic?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, close, wide = false, automatic = false, children, footer }: Props = $props();

  const id = $props.id();

  /** A tap on a paused part of the dialog falls through to the same element, and mustn't count. */
  let pressedBackdrop = false;

  $effect(() => (automatic ? undefined : closeOnBack(() => close())));
</script>

<dialog
  class={{ wide, automatic }}
  aria-labelledby={id}
  onclose={close}
  onpointerdown={({ target, currentTarget }) =>
    (pressedBackdrop = target === currentTarget && !currentTarget.querySelector("[data-paused]"))}
  onpointerup={() => pressedBackdrop && close()}
  {@attach modal}
>
  <div class="top">
    <!-- svelte-ignore a11y_autofocus -->
    <h2 {id} tabindex="-1" autofocus>{title}</h2>
    <button class="icon-button" aria-label={t.close} onclick={close}><Icon name="close" /></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard has to be able to scroll it) -->
  <div class="stack body" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  {#if footer}<div class="cluster foot">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 30rem;
    max-width: calc(100vw - 0.75rem);
    max-height: calc(100dvh - 0.75rem);
    padding: 0;
    border: 0.125rem solid var(--line);
    border-radius: 1rem;
    color: inherit;
    background: var(--table);
    box-shadow: 0 1rem 3rem #000;
  }
  .wide {
    width: 46rem;
  }
  @media (max-height: 450px) {
    dialog {
      width: 42rem;
    }
  }
  dialog::backdrop {
    background: #070b16b8;
  }
  .top {
    display: flex;
    order: -2;
    align-items: center;
    justify-content: space-between;
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    background: var(--panel);
  }
  h2 {
    min-width: 0;
    overflow-wrap: break-word;
  }
  .body {
    position: relative;
    gap: 1rem;
    padding: 0.85rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -0.2rem;
  }
  .foot {
    padding: 0.6rem 0.85rem 0.75rem;
    background: var(--panel);
  }
  .foot > :global(*) {
    flex: 1 1 auto;
  }
</style>
