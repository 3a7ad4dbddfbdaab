<!-- A name on one line, in its own direction of writing, and as much of it as there is space for. -->
<script lang="ts">
  import { abbreviations, fitText, getNames } from "./names";

  let { name }: { name: string } = $props();

  const names = getNames();
  /** As text, so that it is fitted again only when they change. */
  const forms = $derived([name, ...abbreviations(name, names())].join("\n"));
</script>

<bdi class="clipped" {@attach (bdi) => fitText(bdi, forms.split("\n").slice(1))}><span>{name}</span></bdi>

<style>
  bdi {
    position: relative;
    display: block;
  }
  bdi:global([data-short])::before {
    content: attr(data-short);
  }
  bdi:global([data-short]) span {
    position: absolute;
    inset: 0 auto auto 0;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
