<script lang="ts">
  import { CREAM, INK } from "./colours";

  let { bullheads }: { bullheads: 1 | 2 | 3 | 5 | 7 } = $props();
</script>

<svg class="drawing" aria-hidden="true" viewBox="-112 -20 224 210">
  <use href="#art-bull-{bullheads}" stroke={CREAM} stroke-width="13" />
  <use href="#art-bull-{bullheads}" stroke={INK} stroke-width="5.5" />
</svg>
