<!-- A position with one try. Afterwards it shows what each option was worth, and why. -->
<script lang="ts">
  import { addressOf, HOME } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import { gameOf, variantsOf } from "../lobby/variants";
  import { call } from "../player/api";
  import { Attempt } from "../player/attempt.svelte";
  import { player } from "../player/player.svelte";
  import Problem from "../player/Problem.svelte";
  import type { Puzzle, Repetition } from "../protocol/generated";
  import { invitation } from "../room/invitation.svelte";
  import { request } from "../study/api";
  import DecisionLayout from "../study/DecisionLayout.svelte";
  import { lessonOf, lossOf, moveName, tenths } from "../study/format";
  import Options from "../study/Options.svelte";
  import { MS_FOR_EXAMPLES } from "../study/reviews.svelte";
  import ShowMe from "../study/ShowMe.svelte";
  import { progressOf } from "../table/captions";
  import Log from "../table/Log.svelte";
  import CopyField from "../ui/CopyField.svelte";
  import Icon from "../ui/Icon.svelte";
  import Link from "../ui/Link.svelte";

  let { puzzle, inGuide, next }: { puzzle: Puzzle; inGuide: boolean; next: () => void } = $props();

  const saving = new Attempt();

  /** The place of the option that was tried, or null for giving up. */
  let tried = $state<number | null>();
  let repetition = $state.raw<Repetition | null>(null);
  let sharing = $state(false);
  let heading = $state<HTMLElement>();

  const { id, difficulty, seat, answers, log } = $derived(puzzle);
  const verdict = $derived.by(() => {
    if (difficulty === null) return puzzle.verdict;
    const { position } = puzzle.verdict;
    const players = position.board.players.map((each, place) => ({
      ...each,
      member: { ...each.member, name: place === seat ? t.puzzles.you : t.puzzles.rival(place + 1) },
    }));
    return { ...puzzle.verdict, position: { ...position, board: { ...position.board, players } } };
  });
  const { position, options, lesson, made } = $derived(verdict);
  const { board, prompt } = $derived(position);
  const asking = $derived(tried === undefined);
  const solved = $derived(tried != null && answers.includes(tried));
  const marks = $derived({
    ...(difficulty === null ? { [made]: t.study.played } : {}),
    ...(tried == null ? {} : { [tried]: t.study.tried }),
  });

  const nameAt = (place: number) => moveName(prompt.kind, options[place]?.picks ?? []);
  const examples = () => request(`puzzles/${id}/examples`, { signal: AbortSignal.timeout(MS_FOR_EXAMPLES) });

  function feedback(): string {
    if (tried == null) return t.puzzles.bestIs(nameAt(0));
    if (solved) return t.study.puzzle.solved(nameAt(tried));
    const loss = lossOf(options, tried) - lossOf(options, 0);
    const why =
      loss > 0.05 ? t.study.puzzle.missed(nameAt(tried), tenths(loss)) : t.study.puzzle.worseForMatch(nameAt(tried));
    return `${why} ${t.puzzles.bestIs(nameAt(0))}`;
  }

  function answer(picks: number[] | null): void {
    tried = picks && options.findIndex((option) => String(option.picks) === String(picks));
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "nearest" });
    void saving.run(async () => {
      if (!player.me) await player.register(null).then(() => player.load());
      // A browser without cookies is no player, and its puzzles come in no order.
      if (player.me) repetition = await call<Repetition | null>("POST", "me/puzzles", { id, solved });
    });
  }

  async function share(): Promise<void> {
    await invitation.look();
    sharing = true;
  }
</script>

<DecisionLayout {verdict} {asking} {answer} wrong={!asking && !solved} players>
  {#snippet words()}
    <h2 tabindex="-1" bind:this={heading}>
      {difficulty === null ? t.puzzles.fromAMatch : t.puzzles.difficulty[difficulty - 1]}
    </h2>
    {#if asking}
      <p><b>{t.puzzles.ask[prompt.kind](prompt.card ?? 0, prompt.least)}</b></p>
      <p class="note">
        {[gameOf(board.rules), t.puzzles.players(board.players.length), progressOf(board).at(-1)].join(" · ")}
      </p>
      {#each variantsOf(board.rules) as variant (variant)}<p class="note">
          {t.variants[variant].brief(board.rules)}
        </p>{/each}
    {:else}
      <p><b>{feedback()}</b></p>
      {#if lesson}<p>{lessonOf(lesson, verdict, position)}</p>{/if}
      {#if repetition}<p class="note again">{t.puzzles.again(repetition.days_until_again)}</p>{/if}
    {/if}
  {/snippet}
  {#if asking}
    <button class="button reveal" onclick={() => answer(null)}>{t.puzzles.giveUp}</button>
  {:else}
    <Problem attempt={saving} />
    <div class="cluster onwards">
      {#if lesson}<ShowMe moves={[lesson.worse, lesson.better].map(nameAt)} load={examples} />{/if}
      <button class="button primary" aria-disabled={saving.busy} onclick={() => saving.busy || next()}>
        {t.puzzles.next}
      </button>
    </div>
    <Options asked={position} evaluation={verdict} {marks} wrong={solved ? undefined : (tried ?? undefined)} />
    {#if lesson && lesson.code !== "unclear" && !inGuide}
      <Link to={{ page: "guide", topic: lesson.code }}>{t.guide.more(t.guide.pages[lesson.code].title)}</Link>
    {/if}
  {/if}
  {#snippet footer()}
    {#if board.turn > 0}
      <details>
        <summary>{t.log.title}</summary>
        <div class="stack"><Log {log} {board} /></div>
      </details>
    {/if}
    {#if sharing}
      <CopyField
        label={t.puzzles.link}
        link={invitation.address + addressOf({ ...HOME, page: "puzzles", puzzle: id })}
      />
    {:else}
      <button class="button" onclick={share}><Icon name="link" />{t.puzzles.link}</button>
    {/if}
  {/snippet}
</DecisionLayout>
