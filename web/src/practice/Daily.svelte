<!-- A day's deal: the way to it, and afterwards how the player did beside Master and the others. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { dateOf, today } from "../app/days";
  import { addressOf, HOME } from "../app/route";
  import { copyFrom } from "../device/clipboard";
  import { t } from "../i18n/i18n.svelte";
  import Problem from "../player/Problem.svelte";
  import type { Daily } from "../protocol/generated";
  import { invitation } from "../room/invitation.svelte";
  import { shownAccuracy, tenths } from "../study/format";
  import Link from "../ui/Link.svelte";
  import { Polled } from "./polled.svelte";

  let { day, play }: { day: number; play: () => void } = $props();

  const SQUARES = ["🟩", "🟨", "🟥"];
  const polled = new Polled<Daily>(
    `me/daily?day=${untrack(() => day)}`,
    ({ begun, results }) => begun && ((results?.own.grades ?? null) === null || !results?.master.match),
  );

  let field = $state<HTMLTextAreaElement>();
  let copied = $state(false);

  const daily = $derived(polled.answer);
  const date = $derived(dateOf(day, t.language.tag));

  void invitation.look();
</script>

<Problem attempt={polled.attempt} />
{#if polled.attempt.problem}<button class="button" onclick={() => polled.load()}>{t.tryAgain}</button>{/if}
{#if daily?.results}
  {const { own, master, others } = $derived(daily.results)}
  {const reviewed = $derived(own.grades !== null)}
  <section class="panel stack">
    <h2>{date}</h2>
    <table class="figures">
      <thead><tr><th>{t.results.player}</th><th>{t.results.bullheads}</th><th>{t.accuracy.title}</th></tr></thead>
      <tbody>
        <tr class="own">
          <th scope="row">{t.puzzles.you}</th><td>{own.bullheads}</td><td>
            {reviewed ? shownAccuracy(own.accuracy) : "…"}
          </td>
        </tr>
        <tr>
          <th scope="row">{t.levels.master}</th><td>{master.bullheads ?? "…"}</td><td>
            {master.match ? shownAccuracy(master.accuracy) : "…"}
          </td>
        </tr>
        {#if others.bullheads !== null}
          <tr>
            <th scope="row">{t.daily.others}</th><td>{tenths(others.bullheads)}</td><td>
              {shownAccuracy(others.accuracy)}
            </td>
          </tr>
        {/if}
      </tbody>
    </table>
    <p class="note">{reviewed ? t.accuracy.scale : t.accuracy.pending} {t.daily.masterNote}</p>
    <p>
      {others.players
        ? t.daily.among(others.players, others.took_more, reviewed ? others.less_accurate : null)
        : t.daily.first}
    </p>
    <p>
      <b>{t.daily.streak(daily.streak)}</b>{#if day === today()}<br />{t.daily.tomorrow}{/if}
    </p>
    <Link to={{ match: own.match ?? "", seat: 0 }}>{t.study.invitation}</Link>
    {#if master.match}<Link to={{ match: master.match }}>{t.daily.watchMaster}</Link>{/if}
  </section>
  {#if own.grades !== null}
    {const lines = $derived([
      t.daily.shared(date),
      Array.from(own.grades, (grade) => SQUARES[Number(grade)]).join(""),
      `${t.bullheads(own.bullheads ?? 0)} · ${t.accuracy.is(shownAccuracy(own.accuracy))}`,
      ...(daily.streak > 1 ? [t.daily.streak(daily.streak)] : []),
      invitation.address + addressOf({ ...HOME, page: "daily" }),
    ])}
    <section class="panel stack">
      <h2 id="share">{t.daily.share}</h2>
      <textarea readonly rows={lines.length + 2} aria-labelledby="share" value={lines.join("\n")} bind:this={field}
      ></textarea>
      <button class="button" onclick={async () => field && (copied = await copyFrom(field))}>
        {copied ? t.daily.copied : t.daily.copy}
      </button>
      <p class="note">{t.daily.squares}</p>
    </section>
  {/if}
{:else if daily !== undefined}
  <section class="panel stack">
    <h2>{date}</h2>
    {#if daily?.begun || day === today()}
      <p>{t.daily.about}</p>
      {#if daily?.streak}<p><b>{t.daily.streak(daily.streak)}</b></p>{/if}
      <button class="button primary" onclick={play}>{daily?.begun ? t.daily.goOn : t.daily.play}</button>
      {#if !daily}<Link to={{ lesson: 0 }}>{t.tutorial.start}</Link>{/if}
    {:else}
      <p>{t.daily.missed}</p>
    {/if}
  </section>
{/if}
{#if day !== today()}<Link to={{ page: "daily" }}>{t.daily.toToday}</Link>{/if}

<style>
  .own {
    font-weight: 800;
    color: var(--amber);
  }
  textarea {
    padding: 0.5rem;
    border: 0.125rem solid var(--line);
    border-radius: 0.6rem;
    font: inherit;
    font-size: 0.9rem;
    color: inherit;
    background: var(--deep);
  }
</style>
