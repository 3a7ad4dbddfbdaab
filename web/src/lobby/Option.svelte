<!-- One of several ways to play. One that is ruled out stays in reach of the keyboard, and says why. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";

  interface Props {
    name: string;
    text: string;
    note: string;
    whyNot?: string;
    chosen: boolean;
    choose: () => void;
  }

  let { name, text, note, whyNot = "", chosen, choose }: Props = $props();
</script>

<button aria-pressed={chosen} aria-disabled={whyNot !== ""} onclick={() => whyNot || choose()}>
  <strong>
    {name}{#if chosen}<Icon name="tick" />{/if}
  </strong>
  <span>{text}</span>
  <span class="note">{whyNot || note}</span>
</button>

<style>
  button {
    display: grid;
    gap: 0.15rem;
    align-content: start;
    padding: 0.55rem 0.7rem;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
    font-size: 0.92rem;
    line-height: 1.3;
    text-align: start;
    background: var(--table);
  }
  strong {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 1.05rem;
  }
  [aria-pressed="true"] {
    --muted: #54452c;
    --alarm: #9c2410;
    border-color: var(--amber);
    color: var(--ink);
    background: var(--cream);
  }
  [aria-disabled="true"] {
    border-style: dashed;
    color: var(--muted);
    cursor: default;
  }
  [aria-disabled="true"] .note {
    color: var(--alarm);
  }
</style>
