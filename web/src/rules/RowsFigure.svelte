<!-- A picture for the rules: rows, and where a card would land on them. -->
<script lang="ts">
  import Rows from "../table/Rows.svelte";

  interface Props {
    rows: number[][];
    /** Each card with the row that it goes to, and the bullheads that it takes there. */
    landings: [card: number, row: number, takes?: number][];
    caption: string;
    bothEnds?: boolean;
  }

  let { rows, landings, caption, bothEnds }: Props = $props();

  const steps = $derived(
    landings.map(([card, row, takes = 0]) => ({ card, fits: true, spots: [{ row, takes, place: 0, sixth: false }] })),
  );
</script>

<figure>
  <div style:height="{rows.length * 3.1}rem"><Rows {rows} {steps} {bothEnds} /></div>
  <figcaption class="note">{caption}</figcaption>
</figure>

<style>
  div {
    position: relative;
  }
  figcaption {
    margin-top: 0.25rem;
    text-align: center;
  }
</style>
