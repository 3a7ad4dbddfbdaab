<!-- The guide's table of contents. -->
<script lang="ts">
  import { getNavigation } from "../app/navigation";
  import { HOME } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import GameLink from "../player/GameLink.svelte";
  import Link from "../ui/Link.svelte";
  import { BASICS, FOR_VARIANTS, type Topic } from "./topics";

  const go = getNavigation();
</script>

{#snippet part(title: string, topics: Topic[])}
  <section class="panel stack">
    <h2>{title}</h2>
    <ul class="stack">
      {#each topics as topic (topic)}
        <GameLink
          route={{ ...HOME, page: "guide", topic }}
          {go}
          title={t.guide.pages[topic].title}
          note={t.guide.pages[topic].gist}
        />
      {/each}
    </ul>
  </section>
{/snippet}

<p>{t.guide.intro}</p>
{@render part(t.guide.basics, BASICS)}
{@render part(t.rules.variants, FOR_VARIANTS)}
<Link to={{ lesson: 0 }}>{t.tutorial.start}</Link>
