<!-- A picture for the rules: cards side by side, each with a word beneath. -->
<script lang="ts">
  import Card from "../art/Card.svelte";

  let { cards, labels = [], caption }: { cards: number[]; labels?: string[]; caption: string } = $props();
</script>

<figure>
  <div class="spread">
    {#each cards as card, index (index)}
      <div>
        <div class="card"><Card {card} /><span class="visually-hidden">{card}</span></div>
        {labels[index]}
      </div>
    {/each}
  </div>
  <figcaption class="note">{caption}</figcaption>
</figure>

<style>
  figure {
    position: relative;
    text-align: center;
  }
  .spread {
    display: flex;
    gap: 0.3rem;
    justify-content: center;
    margin-bottom: 0.25rem;
    font-size: 0.75rem;
    font-weight: 700;
  }
  .spread > div {
    flex: 0 1 3.6rem;
    min-width: 0;
  }
  .card {
    aspect-ratio: 5 / 7;
  }
</style>
