<!-- What happens over the rows: the count of three, and a stampede. -->
<script lang="ts">
  import RunningBull from "../art/RunningBull.svelte";
  import type { Scene } from "../animation/scene";
  import { t } from "../i18n/i18n.svelte";

  let { scene }: { scene: Scene } = $props();

  const { count, take } = $derived(scene);

  const HERD = [2, 0, 4, 1, 5, 3];
</script>

<div class="effects own-colours" aria-hidden="true">
  {#if count}
    {#key count}<p>{t.table.count[count - 1]}</p>{/key}
  {/if}
  {#if take?.beat.stampede && take.phase !== "landed"}
    {#each HERD as delay, lane (lane)}
      <div style:--lane={lane} style:--delay={delay} style:--ms="{take.beat.ms * 0.45}ms"><RunningBull /></div>
    {/each}
  {/if}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    z-index: 7;
    display: grid;
    place-items: center;
    overflow: hidden;
    pointer-events: none;
    container-type: size;
  }
  p {
    display: grid;
    place-items: center;
    min-width: 44cqmin;
    height: 44cqmin;
    border: 1.6cqmin solid var(--cream);
    border-radius: 50%;
    font-size: 28cqmin;
    font-weight: 900;
    line-height: 1;
    color: var(--cream);
    background: #c9361c;
    box-shadow:
      0 0 0 1.2cqmin var(--ink),
      0 0 12cqmin 4cqmin #0b1120;
    animation: call 0.25s ease-out;
  }
  .effects div {
    position: absolute;
    top: calc(var(--lane) * 13%);
    left: 100%;
    width: 52cqh;
    height: 35cqh;
    animation: stampede var(--ms) linear calc(var(--delay) * var(--ms) / 10);
  }
  @keyframes call {
    from {
      scale: 1.5;
      rotate: -10deg;
    }
  }
  @keyframes stampede {
    to {
      translate: calc(-100cqw - 100%);
    }
  }
</style>
