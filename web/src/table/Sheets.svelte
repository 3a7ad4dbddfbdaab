<!-- A tournament's score sheets: each drafted hand, and what each player made of it. -->
<script lang="ts">
  import type { Board } from "../protocol/generated";
  import { nameAt } from "../animation/narration";
  import Icon from "../ui/Icon.svelte";
  import Name from "../ui/Name.svelte";
  import Tiles from "../ui/Tiles.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { board }: { board: Board } = $props();
</script>

<ol aria-label={t.sheets.title}>
  {#each board.sheets as { cards, seats, scores }, drafter (drafter)}
    <li>
      <h3><small>{t.sheets.draftedBy}</small> <Name name={nameAt(board, drafter)} /></h3>
      <Tiles {cards} />
      <dl>
        {#each seats as seat, deal (seat)}
          {const holds = $derived(deal === scores.length)}
          <div class={{ holds, best: scores.length > 1 && scores[deal] === Math.min(...scores) }}>
            <dt><Name name={nameAt(board, seat)} /></dt>
            <dd>
              {#if holds}<span role="img" aria-label={board.deal_over ? t.sheets.next : t.sheets.now}>
                  <Icon name="cards" />
                </span>{:else}{scores[deal] ?? "–"}{/if}
            </dd>
          </div>
        {/each}
      </dl>
    </li>
  {/each}
</ol>
{#if !board.winners.length}<p class="note">{t.sheets.passing}</p>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--sheet-width, 8.4rem), 1fr));
    gap: 0.45rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
    align-content: start;
    padding: 0.6em;
    border-top: 0.3em solid var(--vermilion);
    border-radius: 0.3em;
    font-size: max(var(--least-text), 0.8rem);
    color: var(--ink);
    background: #d9c9a3;
  }
  h3 {
    font-size: 1.1em;
  }
  small {
    font-size: max(var(--least-text), 0.8em);
    font-weight: 400;
  }
  dt {
    min-width: 0;
  }
  dl,
  dd {
    margin: 0;
  }
  dl div {
    display: flex;
    gap: 0.4em;
    justify-content: space-between;
    padding: 0 0.2em;
    border-top: 1px solid #1b161240;
    white-space: nowrap;
  }
  .holds dd {
    align-self: center;
    font-size: 0.8em;
  }
  .holds {
    background: var(--cream);
  }
  .best {
    font-weight: 900;
  }
</style>
