<script lang="ts">
  import { INK, PLAYER_COLOURS } from "./colours";

  const FACES = 9;

  let { look, face }: { look: number; face?: number } = $props();

  const index = $derived(look % PLAYER_COLOURS.length);
  const href = $derived(face === undefined ? `#art-emblem-${index}` : `#art-face-${face % FACES}`);
</script>

<svg class="drawing" aria-hidden="true" viewBox="-50 -50 100 100">
  <circle r="50" fill={PLAYER_COLOURS[index]} />
  <use {href} fill="#FFFBF0" stroke={INK} stroke-width="5" stroke-linecap="round" stroke-linejoin="round" />
</svg>
