<!-- This device's own settings, and whatever of the lobby the screen behind it doesn't show. -->
<script lang="ts">
  import { sound, vibration } from "../app/preferences.svelte";
  import { canVibrate } from "../device/vibration";
  import GameChoice from "../lobby/GameChoice.svelte";
  import HouseRules from "../lobby/HouseRules.svelte";
  import Invite from "../lobby/Invite.svelte";
  import People from "../lobby/People.svelte";
  import Standings from "../lobby/Standings.svelte";
  import type { Room } from "../protocol/generated";
  import type { Command } from "../protocol/types";
  import Confirm from "../ui/Confirm.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Languages from "../ui/Languages.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { RoomSession } from "./session.svelte";

  let { session, room, home, close }: { session: RoomSession; room: Room; home: () => void; close: () => void } =
    $props();

  const board = $derived(session.playback.scene?.board);
  const seat = $derived(session.you?.seat ?? null);
  const leaveWarning = $derived(
    [
      room.playing && seat !== null && t.menu.leaveMatchWarning,
      room.settings.locked ? t.menu.leaveLockedWarning : t.menu.leaveWarning,
    ]
      .filter(Boolean)
      .join(" "),
  );

  function send(command: Command): void {
    session.send(command);
    close();
  }
</script>

<Dialog title={t.menu.title} wide={session.tv} {close}>
  {#if session.tv && session.hosts && !room.playing}<GameChoice {session} {room} />{/if}
  <div class="stack settings">
    <Languages />
    <Toggle label={t.menu.sound} on={sound.on} set={(on) => (sound.on = on)} />
    {#if canVibrate && !session.tv}<Toggle
        label={t.menu.vibration}
        on={vibration.on}
        set={(on) => (vibration.on = on)}
      />{/if}
    {#if room.daily !== null}
      <HouseRules {session} settings={room.settings} daily />
    {:else if board || session.tv}
      <h3>{t.house.title}</h3>
      <HouseRules {session} settings={room.settings} />
      <details>
        <summary>{t.people.title}</summary>
        <People {session} {room} />
      </details>
      <details>
        <summary>{t.invite.title}</summary>
        <div class="stack"><Invite code={room.code} /></div>
      </details>
      <!-- They count a match from the moment that it is decided, which is before its last card lands. -->
      {#if room.standings.length && (room.playing || !session.playback.busy)}<Standings
          standings={room.standings}
        />{/if}
    {/if}
  </div>
  {#if room.daily === null && room.playing && seat !== null && !board?.players[seat]?.away}
    <button class="button" onclick={() => send({ type: "stand_in", seat })}>{t.menu.stepAway}</button>
  {/if}
  {#if room.daily === null && room.playing && session.hosts}
    <Confirm label={t.menu.endMatch} warning={t.menu.endWarning} act={() => send({ type: "clear" })} />
  {/if}
  {#if !session.tv}<button class="button" onclick={home}>{t.menu.frontPage}</button>{/if}
  {#if room.daily === null}<Confirm label={t.menu.leave} warning={leaveWarning} act={() => session.leave()} />{/if}
</Dialog>

<style>
  .settings {
    gap: 0.35rem;
  }
  h3 {
    margin-top: 0.5rem;
  }
</style>
