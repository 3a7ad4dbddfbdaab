<script lang="ts">
  import { AMBER, CREAM, INK, VERMILION } from "./colours";
</script>

<div class="card own-colours" aria-hidden="true">
  <div class="back">
    <svg class="drawing" viewBox="-50 -50 100 100">
      <use href="#art-rays" fill="#2F4373" />
      <circle r="38" fill={AMBER} stroke={INK} stroke-width="4" />
      <circle r="34" fill="none" stroke={INK} stroke-width="5" stroke-dasharray="2 5.12" />
      <circle r="30" fill={VERMILION} stroke={INK} stroke-width="3" />
      <use
        href="#art-pip"
        transform="scale(1.75) translate(-12 -11)"
        fill={CREAM}
        stroke={INK}
        stroke-width="2"
        paint-order="stroke"
      />
    </svg>
  </div>
</div>

<style>
  .card {
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .back {
    box-sizing: border-box;
    height: 100%;
    overflow: hidden;
    border: max(1.5px, 4cqmin) solid #f6ecd4;
    border-radius: 9cqmin;
    background: #1f2d52;
  }
</style>
