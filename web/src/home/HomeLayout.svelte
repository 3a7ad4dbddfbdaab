<!-- The layout of the pages outside a room: lanterns, the name of the game, a fan of cards and the languages. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Card from "../art/Card.svelte";
  import Lanterns from "../art/Lanterns.svelte";
  import Logo from "../art/Logo.svelte";
  import RulesDialog from "../rules/RulesDialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Languages from "../ui/Languages.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { children }: { children: Snippet } = $props();

  const ONE_OF_EACH_BULL = [6, 25, 55, 66, 100];

  let reading = $state(false);
</script>

<main>
  <div class="lanterns"><Lanterns /></div>
  <div class="sign">
    <h1><Logo /><span class="visually-hidden">{t.title}</span></h1>
    <p>{t.home.tagline}</p>
    <div class="fan">
      {#each ONE_OF_EACH_BULL as card, index (card)}<div style:--place={index - 2}><Card {card} /></div>{/each}
    </div>
  </div>
  <div class="stack">
    {@render children()}
    <div class="cluster foot">
      <button class="button" onclick={() => (reading = true)}><Icon name="help" />{t.rules.title}</button>
      <Languages />
    </div>
  </div>
  {#if reading}<RulesDialog rules={null} close={() => (reading = false)} />{/if}
</main>

<style>
  main {
    --card: min(clamp(2.75rem, 8.5vh, 4.5rem), 17vw);
    display: grid;
    grid-template-columns: minmax(0, 25rem);
    gap: 1rem 5rem;
    place-content: center;
    min-height: 100dvh;
    padding: 3.25rem 0.85rem 1rem;
  }
  .lanterns {
    position: absolute;
    inset: 0 0 auto;
    height: 3.5rem;
  }
  .sign {
    display: grid;
    gap: 0.25rem;
    place-items: center;
    align-content: center;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  h1 {
    width: calc(3.6 * var(--card));
    aspect-ratio: 3;
  }
  .fan {
    display: flex;
    padding: 0.6rem 0 calc(0.25 * var(--card));
  }
  .fan div {
    width: var(--card);
    height: calc(1.42 * var(--card));
    margin: 0 calc(-0.05 * var(--card));
    filter: drop-shadow(0 0.15rem 0.2rem #0009);
    transform: translateY(calc(var(--place) * var(--place) * 4%)) rotate(calc(var(--place) * 7deg));
  }
  .foot {
    justify-content: space-between;
  }
  @media (min-width: 640px) and (orientation: landscape) {
    main {
      --card: min(8vw, 7.5rem);
      grid-template-columns: auto minmax(0, 24rem);
      column-gap: 6vw;
    }
    .sign {
      gap: 0.75rem;
      font-size: 1.2rem;
    }
  }
</style>
