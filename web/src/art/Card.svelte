<script lang="ts">
  import { bullheadsOn } from "../protocol/cards";
  import { CARD_COLOURS, CREAM, INK } from "./colours";
  import { setNumeral } from "./numeral";

  let { card }: { card: number } = $props();

  const bullheads = $derived(bullheadsOn(card));
  const numeral = $derived(setNumeral(card));
  const pipOffsets = $derived(Array.from({ length: bullheads }, (_, index) => index * 26));
</script>

{#snippet digits()}
  {#each numeral.glyphs as { href, x } (x)}<use {href} {x} />{/each}
  {#if numeral.underlined}<path d="M2 108H{numeral.width - 2}l-3 13H4Z" />{/if}
{/snippet}

<div class="card own-colours" aria-hidden="true">
  <div class={["face", { many: bullheads > 3 }]} style:background-color={CARD_COLOURS[bullheads]}>
    <svg class="bull" viewBox="-104 -4 208 180">
      {#if bullheads > 1}
        <use href="#art-rays" transform="translate(0 100) scale(1.6)" fill={CREAM} opacity="0.24" />
      {/if}
      <circle cy="112" r="92" fill={bullheads > 1 ? CREAM : "#EADBB6"} />
      <use href="#art-bull-{bullheads}" stroke={INK} stroke-width="6" />
    </svg>
    <svg
      class="numeral"
      viewBox="0 0 {numeral.width} {numeral.height}"
      preserveAspectRatio="none"
      style:--aspect={numeral.width / 100}
    >
      {#if bullheads > 1}<g stroke="#FFFBF0" stroke-width="13" stroke-linejoin="round">{@render digits()}</g>{/if}
      <g fill={INK}>{@render digits()}</g>
    </svg>
    <div class="count">
      <svg class="pips" viewBox="-1 0 {bullheads * 26} 24">
        {#each pipOffsets as x (x)}<use href="#art-pip" {x} />{/each}
      </svg>
      {#if bullheads > 3}
        <svg class="figure" viewBox="0 0 46 24">
          <use href="#art-pip" />
          <use href="#art-digit-{bullheads}" transform="translate(28 1) scale(.25 .22)" />
        </svg>
      {/if}
    </div>
  </div>
</div>

<style>
  .card {
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .face {
    --band: 26cqh;
    --numeral: 58cqh;
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: 9cqmin;
  }
  /* The paper's edge keeps the ink band from melting into a dark table. */
  .face::after {
    content: "";
    position: absolute;
    inset: 0;
    border: max(1px, 2cqmin) solid #f6ecd4;
    border-radius: inherit;
  }
  svg {
    position: absolute;
    overflow: visible;
  }
  .numeral {
    top: 9cqh;
    left: 50%;
    width: min(84cqw, var(--numeral) * var(--aspect));
    height: var(--numeral);
    transform: translateX(-50%);
  }
  .count {
    position: absolute;
    inset: auto 0 0;
    height: var(--band);
    background: #1b1612;
    fill: #f6ecd4;
  }
  .count svg {
    top: 9%;
    left: 6%;
    width: 88%;
    height: 72%;
  }
  .bull,
  .figure {
    display: none;
  }
  @container (max-width: 45px) {
    .many .pips {
      display: none;
    }
    .figure {
      display: block;
    }
  }
  @container (min-width: 42px) and (min-height: 56px) and (max-aspect-ratio: 5/6) {
    .face {
      --band: 15cqh;
      --numeral: 35cqh;
    }
    .numeral {
      top: 6cqh;
    }
    .bull {
      display: block;
      bottom: 13cqh;
      left: 4%;
      width: 92%;
      height: 47cqh;
    }
  }
</style>
