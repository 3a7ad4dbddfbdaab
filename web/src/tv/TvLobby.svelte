<script lang="ts">
  import Lanterns from "../art/Lanterns.svelte";
  import Logo from "../art/Logo.svelte";
  import { unusualRules } from "../lobby/houseRules";
  import QrCode from "../lobby/QrCode.svelte";
  import StartButton from "../lobby/StartButton.svelte";
  import { titleOf, variantsOf } from "../lobby/variants";
  import { range } from "../protocol/cards";
  import { MOST_SEATS, type Room } from "../protocol/generated";
  import { invitation, shortAddress } from "../room/invitation.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import PlayerName from "../ui/PlayerName.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Explainer from "./Explainer.svelte";
  import TvMenu from "./TvMenu.svelte";

  let { session, room, home }: { session: RoomSession; room: Room; home: () => void } = $props();

  /** Two lines of them, no more than it takes to show a free one, so that names have space. */
  const places = $derived(Math.min(MOST_SEATS, Math.max(6, 2 * Math.ceil((room.lineup.length + 1) / 2))));
</script>

<main>
  <div class="lanterns"><Lanterns /></div>
  <div class="join">
    <div class="logo"><Logo /></div>
    <div class="qr"><QrCode code={room.code} /></div>
    {#if invitation.addresses.length}
      <p>{t.tv.scan}<br /><strong>{shortAddress(invitation.address)}</strong></p>
    {:else}
      <p class="problem note">{t.invite.unreachable}</p>
    {/if}
    <h1 style:--letters={room.code.length}><span class="visually-hidden">{t.home.code}</span> {room.code}</h1>
  </div>
  <Explainer />
  <ol aria-label={t.people.title} style:--columns={places / 2}>
    {#each range(0, places - 1) as place (room.lineup[place] ?? -1 - place)}
      {const member = $derived(session.member(room.lineup[place]))}
      {#if member}
        <li class="taken">
          <PlayerName {member} />
          {#if session.isOffline(member)}<span role="img" aria-label={t.people.offline}>
              <Icon name="offline" />
            </span>{/if}
          {#if member.id === room.host}<span role="img" aria-label={t.people.host}><Icon name="star" /></span>{/if}
        </li>
      {:else}
        <li aria-hidden="true"></li>
      {/if}
    {/each}
  </ol>
  <div class="foot">
    <div class="game">
      <p><strong>{titleOf(room.rules)}</strong> <span class="note">{unusualRules(room.settings).join(" · ")}</span></p>
      <p class="note">
        {variantsOf(room.rules)
          .slice(-1)
          .map((variant) => t.variants[variant].text)}
      </p>
    </div>
    <StartButton {session} {room} label={t.lobby.start} />
    <TvMenu {session} {room} {home} />
  </div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto 4.2rem / 17rem minmax(0, 1fr);
    gap: 0.6rem 1.25rem;
    height: var(--screen-height);
    padding: max(5vh, 2.6rem) 5vw 5vh;
  }
  .lanterns {
    position: absolute;
    inset: 0 0 auto;
    height: 2.6rem;
  }
  .join {
    display: grid;
    grid-row: 1 / 3;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    justify-items: center;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .logo {
    width: 12rem;
    height: 4rem;
  }
  .qr {
    width: 12.5rem;
  }
  .join strong {
    font-size: 1.2rem;
  }
  h1 {
    font-size: calc(14.6rem / var(--letters));
    font-weight: 900;
    line-height: 1;
    letter-spacing: 0.06em;
    color: var(--amber);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
  }
  li {
    --badge: 1.3em;
    display: flex;
    align-items: center;
    height: 2.1rem;
    padding: 0 0.3rem;
    border: 0.08rem dashed var(--line);
    border-radius: 0.5rem;
  }
  li span {
    flex: none;
    font-size: 0.7em;
    color: var(--amber);
  }
  li :global(.who) {
    flex: 1;
  }
  .taken {
    border-style: solid;
    background: var(--panel);
    animation: arrive 0.4s ease-out;
  }
  .foot {
    display: flex;
    grid-column: 1 / -1;
    gap: 1rem;
    align-items: center;
  }
  .game {
    flex: 1;
    font-size: 1.2rem;
    line-height: 1.25;
  }
  .foot :global(.button.primary) {
    min-width: 12rem;
  }
  @keyframes arrive {
    from {
      scale: 1.4;
    }
  }
</style>
