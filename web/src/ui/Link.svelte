<!-- A link to another screen that looks like a button. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { follow, getNavigation } from "../app/navigation";
  import { addressOf, HOME, type Route } from "../app/route";

  let { to, primary = false, children }: { to: Partial<Route>; primary?: boolean; children: Snippet } = $props();

  const go = getNavigation();
  const route = $derived({ ...HOME, ...to });
</script>

<a class={["button", { primary }]} href={addressOf(route)} onclick={(event) => follow(event, () => go(route))}>
  {@render children()}
</a>
