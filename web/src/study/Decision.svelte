<!-- One decision: the position as the player saw it, and what each option was worth. A mistake is first a puzzle. -->
<script lang="ts">
  import { MISTAKE, type Verdict } from "../protocol/generated";
  import { progressOf } from "../table/captions";
  import Link from "../ui/Link.svelte";
  import { t } from "../i18n/i18n.svelte";
  import DecisionLayout from "./DecisionLayout.svelte";
  import Options from "./Options.svelte";
  import { lessonOf, lossOf, moveName, tenths } from "./format";
  import type { DealReview } from "./reviews.svelte";
  import ShowMe from "./ShowMe.svelte";

  let { review, verdict, next }: { review: DealReview; verdict: Verdict; next?: () => void } = $props();

  let tried = $state<number | null>(null);
  let repeated = $state(false);
  let heading = $state<HTMLElement>();

  const { position, options, made, grade, lesson, loss, method, number } = $derived(verdict);
  const { board, prompt } = $derived(position);
  /** An estimate that may turn out to be a mistake must not give its answer away either. */
  const isPuzzle = $derived(grade !== null || (method === "estimate" && loss >= MISTAKE));
  const asking = $derived(isPuzzle && !review.answered.has(number));
  /** Whether the first option is there for the match's sake, although another has fewer bullheads. */
  const forMatch = $derived(lossOf(options, 0) > 0);
  const nameAt = (place: number) => moveName(prompt.kind, options[place]?.picks ?? []);
  const marks = $derived({ [made]: t.study.played, ...(tried === null ? {} : { [tried]: t.study.tried }) });
  const winning = $derived(options.findIndex(({ wins }) => wins));
  const judgement = $derived.by(() => {
    if (method === "estimate") return t.study.estimated(tenths(loss));
    if (winning >= 0 && !options[made]?.wins) return t.study.wouldHaveWon(nameAt(winning));
    if (winning >= 0 && !options.every(({ wins }) => wins)) return t.study.winsTheMatch(nameAt(made));
    if (forMatch) return made ? t.study.betterForMatch(nameAt(0)) : t.study.wasWorthIt(tenths(loss));
    if (grade) return "";
    if (loss < 0.05) return t.study.wasBest;
    if (loss < MISTAKE) return t.study.wasClose(tenths(loss));
    return winning >= 0 ? t.study.wonAnyway(tenths(loss)) : t.study.wasFair(tenths(loss));
  });

  function answer(picks: number[]): void {
    const place = options.findIndex((option) => String(option.picks) === String(picks));
    repeated = place === made;
    if (repeated) return;
    tried = place;
    review.answered.add(number);
    heading?.scrollIntoView({ block: "nearest" });
  }

  function feedback(place: number): string {
    const [move, missedBy] = [nameAt(place), lossOf(options, place)];
    if (!place || options[place]?.wins) return t.study.puzzle.solved(move);
    if (forMatch || winning >= 0) return t.study.puzzle.worseForMatch(move);
    return missedBy < MISTAKE / 2 ? t.study.puzzle.solved(move) : t.study.puzzle.missed(move, tenths(missedBy));
  }

  $effect(() => {
    if (asking) tried = null;
  });
</script>

<DecisionLayout {verdict} {asking} {answer} wrong={grade !== null}>
  {#snippet words()}
    <h2 bind:this={heading}>{t.study.heading(progressOf(board).at(-1) ?? "", nameAt(made))}</h2>
    {#if tried !== null}<p><b>{feedback(tried)}</b></p>{/if}
    <p>
      {#if grade}<b>{t.study.grades[grade].cost(nameAt(made), tenths(loss))}</b>{/if}
      {#if asking}{repeated ? t.study.puzzle.same : t.study.puzzle.find}{:else}{lesson
          ? lessonOf(lesson, verdict, position)
          : ""}
        {judgement}{/if}
    </p>
  {/snippet}
  {#if asking}
    <button class="button reveal" onclick={() => review.answered.add(number)}>{t.study.puzzle.reveal}</button>
  {:else}
    {#if lesson}
      <div class="cluster onwards">
        <ShowMe moves={[lesson.worse, lesson.better].map(nameAt)} load={() => review.examples(number)} />
        {#if next}<button class="button primary" onclick={next}>{t.study.puzzle.next}</button>{/if}
      </div>
    {/if}
    <Options asked={position} evaluation={verdict} {marks} wrong={grade ? made : undefined} />
  {/if}
  {#if !asking && lesson && lesson.code !== "unclear"}
    <Link to={{ page: "guide", topic: lesson.code }}>{t.guide.more(t.guide.pages[lesson.code].title)}</Link>
  {/if}
</DecisionLayout>
