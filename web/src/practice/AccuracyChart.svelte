<!-- Accuracy match by match, with the recent figure and its interval, against the bots' levels. -->
<script lang="ts">
  import { LEVELS } from "../home/quickChoice.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { type ChartPoint, LEVEL_ACCURACY } from "../protocol/generated";
  import { shownAccuracy } from "../study/format";

  let { chart }: { chart: ChartPoint[] } = $props();

  const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [220, 28, 62, 8, 22];

  let width = $state(280);

  const x = (place: number) => LEFT + (width - LEFT - RIGHT) * (chart.length > 1 ? place / (chart.length - 1) : 0.5);
  const y = (accuracy: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (100 - Math.min(100, Math.max(0, accuracy)))) / 100;
  /** One point is drawn as a short stretch, so that its interval shows. */
  const line = (side: number) =>
    chart.flatMap(({ recent }, place) =>
      (chart.length > 1 ? [0] : [-12, 12]).map(
        (shift) => `${x(place) + shift},${y(recent.accuracy + side * recent.margin)}`,
      ),
    );
  const date = (place: number) =>
    new Intl.DateTimeFormat(t.language.tag, { dateStyle: "medium" }).format(1000 * (chart.at(place)?.finished_at ?? 0));
  const recent = (place: number) => shownAccuracy(chart.at(place)?.recent.accuracy);
</script>

<figure bind:clientWidth={width}>
  <svg
    class="own-colours"
    viewBox="0 0 {width} {HEIGHT}"
    role="img"
    aria-label={t.progress.chart(recent(0), date(0), recent(-1), date(-1))}
  >
    <rect x={LEFT} y={TOP} width={Math.max(0, width - LEFT - RIGHT)} height={HEIGHT - TOP - BOTTOM} />
    {#each [0, 50, 100] as mark (mark)}<text x={LEFT - 5} y={y(mark) + 4} text-anchor="end">{mark}</text>{/each}
    <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
    {#each LEVELS as level (level)}
      <line x1={LEFT} x2={width - RIGHT} y1={y(LEVEL_ACCURACY[level])} y2={y(LEVEL_ACCURACY[level])} />
      <text x={width - RIGHT + 6} y={y(LEVEL_ACCURACY[level]) + 4}>{t.levels[level]}</text>
    {/each}
    {#each chart as { accuracy }, place (place)}<circle cx={x(place)} cy={y(accuracy)} r="2.5" />{/each}
    <polyline points={line(0).join(" ")} />
    <text x={LEFT} y={HEIGHT - 5}>{date(0)}</text>
    {#if date(0) !== date(-1)}<text x={width - RIGHT} y={HEIGHT - 5} text-anchor="end">{date(-1)}</text>{/if}
  </svg>
  <figcaption class="note">{t.progress.legend(chart[0]?.matches ?? 1)}</figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    background: var(--panel);
  }
  rect {
    fill: var(--deep);
  }
  text {
    font-size: 12px;
    fill: var(--muted);
  }
  line {
    stroke: var(--muted);
    stroke-dasharray: 3 4;
  }
  polygon {
    fill: var(--amber);
    opacity: 0.22;
  }
  polyline {
    fill: none;
    stroke: var(--amber);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--cream);
  }
</style>
