<script lang="ts">
  import { addressOf, currentRoute, HOME, type Route } from "./app/route";
  import Sprites from "./art/Sprites.svelte";
  import { allowSound } from "./device/sound";
  import Home from "./home/Home.svelte";
  import { player } from "./player/player.svelte";
  import Profile from "./player/Profile.svelte";
  import SignIn from "./player/SignIn.svelte";
  import type { Refusal } from "./protocol/generated";
  import InRoom from "./room/InRoom.svelte";
  import { quickMatch } from "./room/joining";
  import { type NewRoom, RoomSession } from "./room/session.svelte";
  import Study from "./study/Study.svelte";
  import Tutorial from "./study/Tutorial.svelte";
  import TvHome from "./tv/TvHome.svelte";
  import { t } from "./i18n/i18n.svelte";

  let route = $state.raw(currentRoute());
  let session = $state.raw<RoomSession | null>(null);
  let refusal = $state.raw<Refusal | null>(null);

  function show(next: Route, newRoom: NewRoom | null = null): void {
    session?.end();
    route = next;
    refusal = null;
    session =
      next.code || newRoom ? new RoomSession(next, newRoom, { opened: record, rejected, left: () => go(HOME) }) : null;
  }

  function record(next: Route): void {
    route = next;
    history.pushState(null, "", addressOf(next));
  }

  function go(next: Route): void {
    record(next);
    show(next);
  }

  function open(newRoom: NewRoom): void {
    // A second tap, while the first is on its way, opens no second room.
    if (!session) show({ tv: newRoom.join.purpose === "screen", code: null }, newRoom);
  }

  function rejected(why: Refusal): void {
    show({ tv: route.tv, code: null });
    history.replaceState(null, "", addressOf(route));
    refusal = why;
  }

  show(currentRoute());
  // Whatever the page, this renews the cookie and fetches the name.
  if (!currentRoute().tv) player.load().catch(() => {});

  $effect(() => {
    document.documentElement.lang = t.language.tag;
    document.documentElement.classList.toggle("tv", route.tv);
  });
</script>

<svelte:window onpopstate={() => show(currentRoute())} onclickcapture={allowSound} onkeydowncapture={allowSound} />
<svelte:head>
  {#if !session?.room}<title>{t.title}</title>{/if}
</svelte:head>

<Sprites />
{#if session?.room}
  <InRoom {session} room={session.room} {go} />
{:else if route.match}
  {#key route}<Study source={route.match} reviewed={route.seat ?? null} close={() => go(HOME)} />{/key}
{:else if route.learn}
  <Tutorial close={() => go(HOME)} play={() => open(quickMatch())} />
{:else if route.me}
  <Profile {go} />
{:else if route.link !== undefined}
  {#key route}<SignIn given={route.link} {go} />{/key}
{:else if route.tv}
  <TvHome {session} {refusal} {open} {go} />
{:else}
  <Home {session} {refusal} {open} {go} />
{/if}
