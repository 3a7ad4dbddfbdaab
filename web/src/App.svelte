<script lang="ts">
  import { flushSync } from "svelte";
  import { goBack, pushRoute, replaceRoute, handleMove } from "./app/history";
  import { setNavigation } from "./app/navigation";
  import { currentRoute, HOME, type Route } from "./app/route";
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
  import { setNames } from "./ui/names";
  import PageLayout from "./ui/PageLayout.svelte";
  import { t } from "./i18n/i18n.svelte";

  let route = $state.raw(currentRoute());
  let session = $state.raw<RoomSession | null>(null);
  let refusal = $state.raw<Refusal | null>(null);

  /** Whether the screen was reached by Back or Forward. */
  let returned = $state(false);

  function show(next: Route, newRoom: NewRoom | null = null): void {
    const sameRoom = session && next.code && next.code === route.code && next.tv === route.tv;
    [route, refusal] = [next, null];
    if (sameRoom) return;
    session?.end();
    const listener = { opened: enter, rejected, left: () => replace(HOME) };
    session = next.code || newRoom ? new RoomSession(next, newRoom, listener) : null;
  }

  function enter(next: Route): void {
    pushRoute(next);
    [route, returned] = [next, false];
    scrollTo(0, 0);
  }

  function go(next: Route): void {
    show(next);
    enter(next);
  }

  function replace(next: Route): void {
    replaceRoute(next);
    show(next);
    returned = false;
  }

  /** To the screen before this one, or for someone who came by a link, to the one above it. */
  function back(): void {
    if (!goBack()) replace({ tv: route.tv, code: route.code });
  }

  function followHistory(): void {
    const next = handleMove();
    returned = true;
    // At once, since the browser is about to restore the scroll position.
    if (next) flushSync(() => show(next));
  }

  function open(newRoom: NewRoom): void {
    // A second tap, while the first is on its way, opens no second room.
    if (!session) show({ tv: newRoom.join.purpose === "screen", code: null }, newRoom);
  }

  function rejected(why: Refusal): void {
    // A match outlasts its room.
    replace(route.match ? { ...route, code: null } : { tv: route.tv, code: null });
    refusal = why;
  }

  setNames(() => []);
  setNavigation(go);
  show(currentRoute());
  // Whatever the page, this renews the cookie and fetches the name.
  if (!currentRoute().tv) player.load().catch(() => {});

  $effect(() => {
    document.documentElement.lang = t.language.tag;
    document.documentElement.classList.toggle("tv", route.tv);
  });
</script>

<svelte:window onpopstate={followHistory} onclickcapture={allowSound} onkeydowncapture={allowSound} />
<svelte:head>
  {#if !session?.room}<title>{t.title}</title>{/if}
</svelte:head>

<Sprites />
{#if session?.room}
  <InRoom {session} room={session.room} {route} {go} {back} />
{:else if route.match !== undefined && !route.code}
  {#key route}<Study {route} {go} {back} />{/key}
{:else if route.lesson !== undefined}
  {#key route}<Tutorial first={route.lesson} {back} play={() => open(quickMatch())} />{/key}
{:else if route.page}
  {#await import("./practice/Practice.svelte") then { default: Practice }}
    {#key route}<Practice {route} {open} {back} />{/key}
  {:catch}
    <PageLayout title={t.title} narrow {back}>
      <p class="problem" role="alert">{t.study.errors.unreachable}</p>
      <!-- After an upgrade, only a new page knows the new file's name. -->
      <button class="button" onclick={() => location.reload()}>{t.tryAgain}</button>
    </PageLayout>
  {/await}
{:else if route.me}
  <Profile {go} {back} />
{:else if route.link !== undefined}
  {#key route}<SignIn given={route.link} home={() => replace(HOME)} />{/key}
{:else if route.tv}
  <TvHome {session} {refusal} {open} {go} />
{:else}
  <Home {session} {refusal} {returned} {open} {go} />
{/if}
