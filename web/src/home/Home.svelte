<script lang="ts">
  import { untrack } from "svelte";
  import { HOME } from "../app/route";
  import { games } from "../player/games.svelte";
  import MyMatches from "../player/MyMatches.svelte";
  import MyRooms from "../player/MyRooms.svelte";
  import { player } from "../player/player.svelte";
  import { JOIN_AS_SCREEN, joinAs, quickMatch } from "../room/joining";
  import OpenRecord from "../study/OpenRecord.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import CodeForm from "./CodeForm.svelte";
  import JoinError from "./JoinError.svelte";
  import HomeLayout from "./HomeLayout.svelte";
  import GettingBetter from "./GettingBetter.svelte";
  import PlayNow from "./PlayNow.svelte";
  import type { HomeProps } from "./props";

  let { session, refusal, returned, open, go }: HomeProps & { returned: boolean } = $props();

  const MS_BETWEEN_REFRESHES = 15_000;
  /** The page waits this long for the lists, so that they don't move a button from under a finger. */
  const MS_TO_WAIT = 1000;
  /** After these, the way to the tutorial is through the guide. */
  const MATCHES_AS_A_BEGINNER = 3;

  let ready = $state(untrack(() => returned) && !!player.me);
  let stale = $state(false);
  let codeForm = $state<CodeForm>();

  const create = () => open({ join: joinAs("play") });

  async function refresh(): Promise<void> {
    if (document.hidden && ready) return;
    stale = await games.refresh().then(
      () => false,
      () => true,
    );
    ready = true;
  }

  void refresh();

  $effect(() => {
    const timers = [setTimeout(() => (ready = true), MS_TO_WAIT), setInterval(refresh, MS_BETWEEN_REFRESHES)];
    return () => timers.forEach(clearTimeout);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if ready}
  <HomeLayout>
    {#if stale && !session}<p class="note" role="status">{t.games.stale}</p>{/if}
    {#if games.rooms.length}<MyRooms rooms={games.rooms} {go} />{/if}
    <PlayNow play={() => open(quickMatch())} />
    {#if games.matches.length < MATCHES_AS_A_BEGINNER}
      <button class="button" onclick={() => go({ ...HOME, lesson: 0 })}>{t.tutorial.start}</button>
    {/if}
    {#if games.summary && games.matches.length}<GettingBetter summary={games.summary} {go} />{/if}
    <section class="panel stack">
      <h2>{t.home.withFriends}</h2>
      <JoinError {session} {refusal} />
      <Form send={() => (codeForm?.isFilled() ? codeForm.send() : create())}>
        <div class="field">
          <label for="name">{t.home.name}</label>
          <input id="name" type="text" bind:value={player.name} autocomplete="nickname" enterkeyhint="go" />
          <button class="button" type="button" onclick={create}>{t.home.create}</button>
        </div>
      </Form>
      <CodeForm action={t.home.join} enter={(code) => go({ tv: false, code })} bind:this={codeForm} />
      <button class="button" onclick={() => open({ join: JOIN_AS_SCREEN })}>
        <Icon name="tv" />{t.home.hostHere}
      </button>
    </section>
    {#if games.matches.length}<MyMatches {go} />{/if}
    {#if player.me}
      <button class="button" onclick={() => go({ ...HOME, me: true })}>{t.player.title}</button>
    {:else}
      <button class="button" onclick={() => go({ ...HOME, link: "" })}>{t.signIn.title}</button>
    {/if}
    <OpenRecord {go} />
  </HomeLayout>
{/if}
