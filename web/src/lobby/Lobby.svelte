<script lang="ts">
  import Lanterns from "../art/Lanterns.svelte";
  import Logo from "../art/Logo.svelte";
  import { MOST_SEATS, type Room } from "../protocol/generated";
  import RoomMenu from "../room/RoomMenu.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import RulesDialog from "../rules/RulesDialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import GameChoice from "./GameChoice.svelte";
  import GameSummary from "./GameSummary.svelte";
  import HouseRules from "./HouseRules.svelte";
  import Invite from "./Invite.svelte";
  import People from "./People.svelte";
  import Standings from "./Standings.svelte";
  import StartButton from "./StartButton.svelte";

  let { session, room, home, study }: { session: RoomSession; room: Room; home: () => void; study: () => void } =
    $props();

  let open = $state<"rules" | "menu">();

  const onTv = $derived(room.members.some((member) => member.role === "screen" && !session.isOffline(member)));
  // A TV shows the code to everyone, which leaves the host free to start with the players.
  const invitesFirst = $derived(session.hosts && !onTv);

  const close = () => (open = undefined);
</script>

{#snippet invite()}
  <section class="panel stack">
    <h2>{t.invite.title}</h2>
    <Invite code={room.code} {onTv} />
  </section>
{/snippet}

<main>
  <div class="lanterns"><Lanterns /></div>
  <div class="bar">
    <div class="logo"><Logo /></div>
    <h1>{t.room(room.code)}</h1>
    <button class="icon-button" aria-label={t.menu.title} onclick={() => (open = "menu")}><Icon name="menu" /></button>
  </div>
  <div class="stack">
    {#if invitesFirst}{@render invite()}{/if}
    <section class="panel stack">
      <h2>{t.people.title} <span class="note">{room.lineup.length} / {MOST_SEATS}</span></h2>
      <People {session} {room} />
    </section>
  </div>
  <div class="stack">
    <section class="panel stack">
      <h2>{t.lobby.game}</h2>
      {#if session.hosts}<GameChoice {session} {room} />{/if}
      <GameSummary {room} />
      <button class="button" onclick={() => (open = "rules")}><Icon name="help" />{t.rules.title}</button>
    </section>
    {#if session.you?.last_match}
      <section class="panel stack">
        <Standings standings={room.standings} />
        <button class="button" onclick={study}><Icon name="chart" />{t.lobby.lastMatch}</button>
      </section>
    {/if}
    <section class="panel stack">
      <h2>{t.house.title}</h2>
      <HouseRules {session} settings={room.settings} />
    </section>
    {#if !invitesFirst}{@render invite()}{/if}
  </div>
  <div class="start"><StartButton {session} {room} label={t.lobby.start} /></div>
  {#if open === "rules"}<RulesDialog rules={room.rules} {close} />{/if}
  {#if open === "menu"}<RoomMenu {session} {room} {home} {close} />{/if}
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1rem;
    align-content: start;
    max-width: 66rem;
    margin: auto;
    padding: 2.9rem 0.6rem 7rem;
  }
  .lanterns {
    position: absolute;
    inset: 0 0 auto;
    height: 3.25rem;
  }
  .bar {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
    align-items: center;
  }
  .logo {
    width: 7.5rem;
    height: 2.5rem;
  }
  h1 {
    flex: 1;
    font-size: 1.1rem;
    text-align: end;
  }
  .start {
    position: fixed;
    inset: auto 0 0;
    padding: 0.6rem max(0.75rem, 50vw - 13rem) max(0.8rem, env(safe-area-inset-bottom));
    border-top: 0.125rem solid #2f3f68;
    background: var(--deep);
  }
  @media (min-width: 760px) {
    main {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
