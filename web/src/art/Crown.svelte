<script lang="ts">
  import { CREAM, INK } from "./colours";
</script>

<svg class="drawing" aria-hidden="true" viewBox="-58 -6 116 84">
  <use href="#art-crown" stroke={CREAM} stroke-width="10" />
  <use href="#art-crown" stroke={INK} stroke-width="4.5" />
</svg>
