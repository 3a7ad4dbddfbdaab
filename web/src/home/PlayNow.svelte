<!-- One tap starts a match against bots. What it starts can be changed, and is remembered. -->
<script lang="ts">
  import { t } from "../i18n/i18n.svelte";
  import { games } from "../player/games.svelte";
  import { shownAccuracy } from "../study/format";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Select from "../ui/Select.svelte";
  import { GAMES, LEVELS, playerCounts, quickChoice } from "./quickChoice.svelte";

  let { play }: { play: () => void } = $props();

  let changing = $state(false);

  const { level, players, game } = $derived(quickChoice.current);
  const stepUp = $derived(quickChoice.stepUp(games.summary?.ready_for));

  const nameOf = (game: (typeof GAMES)[number]) =>
    game === "recommended" ? t.quick.usual : game === "base" ? t.lobby.baseGame : t.variants[game].name;

  function playAtNextLevel(): void {
    quickChoice.change({ level: stepUp });
    play();
  }
</script>

<div class="buttons">
  <button class="button primary now" onclick={play}>
    {t.home.playNow}
    <small>
      {t.quick.summary(game === "recommended" ? null : nameOf(game), players - 1, level && t.levels[level])}
    </small>
  </button>
  <button class="button" aria-label={t.quick.change} title={t.quick.change} onclick={() => (changing = true)}>
    <Icon name="sliders" />
  </button>
</div>
{#if stepUp}
  <button class="button step-up" onclick={playAtNextLevel}>
    {t.quick.stepUp(shownAccuracy(games.summary?.accuracy), t.levels[stepUp])}
  </button>
{/if}
{#if changing}
  <Dialog title={t.quick.change} close={() => (changing = false)}>
    <Select
      label={t.quick.level}
      options={[null, ...LEVELS]}
      value={level}
      word={(level) => (level ? t.levels[level] : t.quick.mixed)}
      set={(level) => quickChoice.change({ level })}
    />
    <Select
      label={t.quick.players}
      options={playerCounts(game)}
      value={players}
      word={String}
      set={(players) => quickChoice.change({ players })}
    />
    <Select
      label={t.quick.game}
      options={GAMES}
      value={game}
      word={nameOf}
      set={(game) => quickChoice.change({ game })}
    />
    {#if game !== "recommended" && game !== "base"}<p>{t.variants[game].text}</p>{/if}
    <p class="note">{t.quick.remembered}</p>
    {#snippet footer()}<button class="button primary" onclick={play}>{t.quick.play}</button>{/snippet}
  </Dialog>
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .button.now {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.6rem 0.3rem;
    font-size: 1.6rem;
  }
  small {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .step-up {
    border-color: var(--amber);
  }
</style>
