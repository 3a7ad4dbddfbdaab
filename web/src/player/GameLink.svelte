<!-- A line in a list of games. -->
<script lang="ts">
  import { follow } from "../app/navigation";
  import { addressOf, type Route } from "../app/route";

  interface Props {
    route: Route;
    go: (route: Route) => void;
    title: string;
    note: string;
    mark?: string;
  }

  let { route, go, title, note, mark = "" }: Props = $props();
</script>

<li>
  <a href={addressOf(route)} onclick={(event) => follow(event, () => go(route))}>
    <b>{title}</b>
    {#if mark}<strong>{mark}</strong>{/if}
    <span class="note">{note}</span>
  </a>
</li>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.5rem;
    padding: 0.35rem 0.6rem;
    border-radius: 0.6rem;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
    background: #30406b;
  }
  strong {
    align-self: center;
    padding: 0 0.5em;
    border-radius: 1em;
    font-size: 0.875rem;
    color: var(--ink);
    background: var(--amber);
  }
  .note {
    grid-column: 1 / -1;
  }
</style>
