<script lang="ts">
  import { CREAM, INK } from "./colours";
</script>

<svg aria-hidden="true" viewBox="-58 -6 116 84">
  <use href="#art-crown" stroke={CREAM} stroke-width="10" />
  <use href="#art-crown" stroke={INK} stroke-width="4.5" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
