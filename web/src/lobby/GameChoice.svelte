<!-- The host's choice of what to play: presets first, and behind them every variant and length. -->
<script lang="ts">
  import { range } from "../protocol/cards";
  import { HIGHEST_TARGET, MOST_DEALS, type Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Select from "../ui/Select.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Option from "./Option.svelte";
  import { type Game, minutesFor, PRESETS, traitsOf, variantsFor, whyNot } from "./variants";

  let { session, room }: { session: RoomSession; room: Room } = $props();

  const TARGETS = [null, 20, 33, 50, 66, 100, 150, 200, 300, HIGHEST_TARGET];
  const COLUMNS = [
    ["dealing", ["recommended", "base", ...variantsFor("dealing")]],
    ["placing", ["base", ...variantsFor("placing")]],
    ["turns", ["base", ...variantsFor("turns")]],
  ] as const;

  const settings = $derived(room.settings);
  const players = $derived(room.lineup.length);

  const isSet = (game: Partial<Game>) =>
    Object.entries(game).every(([key, value]) => settings[key as keyof Game] === value);
  const duration = (game: Partial<Game>) => t.lobby.minutes(minutesFor({ ...settings, ...game }, players));
</script>

<div class="options">
  {#each ["quick", "classic", "duel"] as const as preset (preset)}
    <Option
      {...t.presets[preset]}
      note={duration(PRESETS[preset])}
      whyNot={preset === "duel" && players > 2 ? t.lobby.tooMany(t.presets.duel.name, 2, players) : ""}
      chosen={isSet(PRESETS[preset])}
      choose={() => session.configure(PRESETS[preset])}
    />
  {/each}
</div>
<details>
  <summary>{t.lobby.more}</summary>
  <div class="stack">
    {#each COLUMNS as [column, choices] (column)}
      <fieldset>
        <legend>{t.columns[column].title}</legend>
        <div class="options">
          {#each choices as choice (choice)}
            {const words = $derived(
              choice === "base"
                ? t.columns[column].base
                : choice === "recommended"
                  ? t.recommended
                  : t.variants[choice],
            )}
            <Option
              name={words.name}
              text={words.text}
              note="{words.suits} {duration({ [column]: choice })}"
              whyNot={whyNot(choice, players)}
              chosen={settings[column] === choice}
              choose={() => session.configure({ [column]: choice })}
            />
          {/each}
        </div>
      </fieldset>
    {/each}
    <h3>{t.lobby.matchLength}</h3>
    {#if traitsOf(settings.dealing).passes_hands}
      <p class="note">{t.lobby.tournamentLength}</p>
    {:else}
      <Select
        label={t.lobby.deals}
        options={[...(settings.target ? [null] : []), ...range(1, MOST_DEALS)]}
        value={settings.deals}
        word={(deals) => (deals ? String(deals) : t.lobby.noLimit)}
        set={(deals) => session.configure({ deals })}
      />
      <Select
        label={t.lobby.target}
        options={TARGETS}
        value={settings.target}
        word={(target) => (target ? t.bullheads(target) : t.off)}
        set={(target) =>
          session.configure({
            target,
            deals: target && settings.deals === 1 ? null : (settings.deals ?? (target ? null : 1)),
          })}
      />
    {/if}
  </div>
</details>
{#if traitsOf(settings.turns).plays_face_up}
  <Select
    label={traitsOf(settings.turns).one_seat_a_turn ? t.lobby.starter.youngest : t.lobby.starter.oldest}
    options={room.lineup}
    value={room.lineup.find((id) => id === settings.starter) ?? room.lineup[0]}
    word={(id) => session.member(id)?.name ?? ""}
    set={(starter) => session.configure({ starter })}
  />
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 0.5rem;
  }
  legend {
    margin-bottom: 0.4rem;
  }
</style>
