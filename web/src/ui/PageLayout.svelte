<!-- The layout of a page with a title and a way back, such as the review. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";
  import Languages from "./Languages.svelte";
  import { t } from "../i18n/i18n.svelte";

  interface Props {
    title: string;
    back: () => void;
    narrow?: boolean;
    tools?: Snippet;
    children: Snippet;
  }

  let { title, back, narrow = false, tools, children }: Props = $props();
</script>

<main class={["stack", { narrow }]}>
  <div class="top">
    <button class="icon-button" aria-label={t.back} onclick={back}><Icon name="left" bold /></button>
    <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{title}</h1>
    {@render tools?.()}
  </div>
  {@render children()}
  <div class="foot"><Languages /></div>
</main>

<style>
  main {
    gap: 0.6rem;
    max-width: 88rem;
    margin: auto;
    padding: 0.3rem clamp(0.4rem, 2vw, 1.25rem) 1rem;
  }
  .narrow {
    max-width: 32rem;
  }
  .top {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: 1.25rem;
  }
  .foot {
    justify-self: center;
    margin-top: 1rem;
  }
</style>
