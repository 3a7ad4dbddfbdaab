<!-- Four turns to play, one for each thing that a first game needs. The server's engine plays them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { replaceRoute } from "../app/history";
  import { HOME } from "../app/route";
  import { type Board, type ExerciseState, LESSONS } from "../protocol/generated";
  import { narrate } from "../animation/narration";
  import { sceneOf } from "../animation/scene";
  import { Timeline } from "../animation/timeline.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { request } from "./api";
  import Failure from "./Failure.svelte";
  import PositionPrompt from "./PositionPrompt.svelte";
  import Hands from "./Hands.svelte";
  import PageLayout from "../ui/PageLayout.svelte";

  let { first, back, play }: { first: number; back: () => void; play: () => void } = $props();

  let root = $state<HTMLElement | null>(null);
  let number = $state(0);
  /** Once its cards have landed. */
  let lesson = $state.raw<ExerciseState | null>(null);
  let failure = $state.raw<unknown>(null);
  let picks = $state.raw<number[]>([]);

  const timeline = new Timeline({ root: () => root });
  const words = $derived(t.tutorial.lessons[number]);
  const over = $derived(lesson !== null && !lesson.prompt);
  const scene = $derived(timeline.scene && { ...timeline.scene, board: named(timeline.scene.board) });
  const said = $derived.by(() => {
    const [last, taken] = [number + 1 === LESSONS, lesson?.board.players[0]?.total];
    if (over && lesson?.passed) return `${words?.passed} ${last ? t.tutorial.wholeGame : ""}`;
    if (over) return last && taken ? t.tutorial.trapped(taken) : words?.failed;
    if (!lesson && scene?.news) return narrate(scene.news, scene.board);
    return lesson?.prompt?.kind === "row" ? t.tutorial.chooseRow : words?.task;
  });

  function named(board: Board): Board {
    const names = [t.tutorial.you, t.tutorial.rival];
    const players = board.players.map((player, seat) => ({
      ...player,
      member: { ...player.member, name: names[seat] ?? "" },
    }));
    return { ...board, players };
  }

  async function go(to: number, made: number[]): Promise<void> {
    [number, picks, lesson, failure] = [to, made, null, null];
    replaceRoute({ ...HOME, lesson: to });
    try {
      const query = new URLSearchParams(made.map((pick) => ["pick", String(pick)]));
      const next: ExerciseState = await (await request(`study/lessons/${to}?${query}`)).json();
      for (const beat of next.beats) timeline.enqueueBeat({ ...beat, ms: 1.5 * beat.ms });
      timeline.enqueue(() => {
        const plays = made.length ? (timeline.scene?.plays ?? []) : [];
        [lesson, timeline.scene] = [next, { ...sceneOf(next.board, 0, next.hand), plays }];
      });
      timeline.play();
    } catch (error) {
      failure = error;
    }
  }

  void go(
    untrack(() => Math.min(first, LESSONS - 1)),
    [],
  );
  $effect(() => () => timeline.stop());
</script>

<PageLayout title={t.tutorial.title(number + 1, LESSONS)} {back}>
  <div class="stack lesson" bind:this={root}>
    <div class={["panel", over && (lesson?.passed ? "passed" : "failed")]} role="status">
      {#key `${words?.title} ${said}`}
        <h2 translate="yes">{words?.title}</h2>
        <p translate="yes">{said}</p>
      {/key}
    </div>
    {#if scene}
      <Hands board={scene.board} />
      <PositionPrompt
        {scene}
        plays
        done={[1]}
        prompt={lesson?.prompt ?? null}
        answer={(more) => go(number, [...picks, ...more])}
      />
    {/if}
    {#if failure}<Failure error={failure} retry={() => go(number, picks)} />{/if}
    {#if over}
      {const [label, act] = $derived(
        !lesson?.passed
          ? [t.tryAgain, () => go(number, [])]
          : number + 1 < LESSONS
            ? [t.tutorial.next, () => go(number + 1, [])]
            : [t.tutorial.play, play],
      )}
      <button class="button primary onwards" onclick={act} {@attach (button) => button.focus()}>{label}</button>
    {/if}
  </div>
</PageLayout>

<style>
  .lesson {
    --narrowest: 8rem;
    --board-height: clamp(12.5rem, 100dvh - 25.5rem, 30rem);
    justify-self: center;
    gap: 0.45rem;
    width: min(100%, 36rem);
  }
  .panel {
    min-height: 6.4rem;
    padding: 0.4rem 0.7rem;
    font-size: clamp(0.85rem, 2.1dvh, 1.05rem);
    line-height: 1.25;
  }
  h2 {
    font-size: 1.15em;
    color: var(--amber);
  }
  .passed {
    border-color: var(--safe);
  }
  .failed {
    border-color: var(--vermilion);
  }
  /* A phone on its side: the rows on the left, and all else beside them. */
  @media (max-height: 499px) and (min-width: 560px) {
    .lesson {
      --board-height: calc(100dvh - 4.5rem);
      grid-template: auto auto 1fr auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 1rem;
      width: min(100%, 56rem);
    }
    .lesson > :global(*) {
      grid-column: 2;
    }
    .lesson > :global(.board) {
      grid-area: 1 / 1 / -1;
    }
    .lesson > :global(:is(.confirm, .onwards)) {
      grid-row: 4;
    }
  }
</style>
