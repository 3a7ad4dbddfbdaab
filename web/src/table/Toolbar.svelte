<!-- Where the match stands, and the buttons for all that doesn't fit on the table. -->
<script lang="ts">
  import { gameOf } from "../lobby/variants";
  import { EMOJI, type Room } from "../protocol/generated";
  import RoomMenu from "../room/RoomMenu.svelte";
  import type { RoomSession } from "../room/session.svelte";
  import RulesDialog from "../rules/RulesDialog.svelte";
  import type { Scene } from "../animation/scene";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { progressOf } from "./captions";
  import KnownCards from "./KnownCards.svelte";
  import Log from "./Log.svelte";

  let { session, room, scene, home }: { session: RoomSession; room: Room; scene: Scene; home: () => void } = $props();

  let open = $state<"cards" | "log" | "smile" | "help" | "menu">();

  const { playback } = $derived(session);
  const { rules } = $derived(scene.board);
  const progress = $derived(progressOf(scene.board));
  const labels = $derived({
    cards: t.cards.title,
    log: t.log.title,
    smile: t.table.react,
    help: t.rules.title,
    menu: t.menu.title,
  });

  const close = () => (open = undefined);

  function repeat(): void {
    close();
    playback.repeatLastTurn();
  }

  function react(emoji: (typeof EMOJI)[number]): void {
    close();
    session.send({ type: "react", emoji });
  }
</script>

<div class="toolbar">
  <h1>
    <span>{progress.at(-1)} <small>{progress.at(-2)}</small></span>
    <small class="game">
      {gameOf(rules)}<span class="more">&nbsp;· {t.lobby.length(rules.deals, rules.target)} · {room.code}</span>
    </small>
  </h1>
  {#each ["cards", "log", "smile", "help", "menu"] as const as name (name)}
    <button class="icon-button" aria-label={labels[name]} title={labels[name]} onclick={() => (open = name)}>
      <Icon {name} />
    </button>
  {/each}
</div>
{#if open === "cards"}
  <Dialog title={t.cards.title} {close}><KnownCards {scene} /></Dialog>
{:else if open === "log"}
  <Dialog title={t.log.title} {close}>
    <Log log={playback.log} board={scene.board} />
    {#snippet footer()}
      <button
        class="button"
        disabled={playback.busy || !playback.log.some(({ type }) => type === "place")}
        onclick={repeat}
      >
        {t.log.again}
      </button>
    {/snippet}
  </Dialog>
{:else if open === "smile"}
  <Dialog title={t.table.react} {close}>
    <div class="emoji tray">
      {#each EMOJI as emoji (emoji)}<button onclick={() => react(emoji)}>{emoji}</button>{/each}
    </div>
  </Dialog>
{:else if open === "help"}
  <RulesDialog {rules} {close} />
{:else if open === "menu"}
  <RoomMenu {session} {room} {home} {close} />
{/if}

<style>
  .toolbar {
    display: flex;
    align-items: center;
    container-type: inline-size;
  }
  h1 {
    display: grid;
    flex: 1;
    padding-left: 0.25rem;
    font-size: 0.95rem;
    line-height: 1.1;
  }
  span small {
    white-space: nowrap;
  }
  small {
    font-size: 0.72rem;
    font-weight: 600;
    color: var(--muted);
  }
  .game {
    color: var(--amber);
  }
  .icon-button {
    height: 2.25rem;
  }
  .tray {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    font-size: 2.5rem;
  }
  @container (max-width: 30rem) {
    .more {
      display: none;
    }
  }
  @container (max-width: 22rem) {
    h1 {
      font-size: min(0.85rem, 5cqw);
    }
    small {
      font-size: min(0.72rem, 4cqw);
    }
    .icon-button {
      width: min(2rem, 10cqw);
    }
  }
</style>
