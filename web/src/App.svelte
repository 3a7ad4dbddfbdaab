<script lang="ts">
  import { addressOf, currentRoute, FRONT, type Route } from "./app/route";
  import Sprites from "./art/Sprites.svelte";
  import { allowSound } from "./device/sound";
  import Front from "./front/Front.svelte";
  import type { Refusal } from "./protocol/generated";
  import InRoom from "./room/InRoom.svelte";
  import { lastName, quickMatch } from "./room/joining";
  import { type Opening, Visit } from "./room/visit.svelte";
  import Study from "./study/Study.svelte";
  import Tutorial from "./study/Tutorial.svelte";
  import TvFront from "./tv/TvFront.svelte";
  import { t } from "./words/words.svelte";

  let route = $state.raw(currentRoute());
  let visit = $state.raw<Visit | null>(null);
  let refusal = $state.raw<Refusal | null>(null);

  function show(next: Route, opening: Opening | null = null): void {
    visit?.end();
    route = next;
    refusal = null;
    visit = next.code || opening ? new Visit(next, opening, { opened: record, turnedAway }) : null;
  }

  function record(next: Route): void {
    route = next;
    history.pushState(null, "", addressOf(next));
  }

  function go(next: Route): void {
    record(next);
    show(next);
  }

  function open(opening: Opening): void {
    // A second tap, while the first is on its way, opens no second room.
    if (!visit) show({ tv: opening.join.purpose === "screen", code: null }, opening);
  }

  function turnedAway(why: Refusal): void {
    show({ tv: route.tv, code: null });
    history.replaceState(null, "", addressOf(route));
    refusal = why;
  }

  show(currentRoute());

  $effect(() => {
    document.documentElement.lang = t.language.tag;
    document.documentElement.classList.toggle("tv", route.tv);
  });
</script>

<svelte:window onpopstate={() => show(currentRoute())} onclickcapture={allowSound} onkeydowncapture={allowSound} />
<svelte:head>
  {#if !visit?.room}<title>{t.title}</title>{/if}
</svelte:head>

<Sprites />
{#if visit?.room}
  <InRoom {visit} room={visit.room} {go} />
{:else if route.match}
  {#key route}<Study source={route.match} reviewed={route.seat ?? null} close={() => go(FRONT)} />{/key}
{:else if route.learn}
  <Tutorial close={() => go(FRONT)} play={() => open(quickMatch(lastName()))} />
{:else if route.tv}
  <TvFront {visit} {refusal} {open} {go} />
{:else}
  <Front {visit} {refusal} {open} {go} />
{/if}
