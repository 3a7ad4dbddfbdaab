<script lang="ts">
  import type { Member } from "../protocol/generated";
  import { INK, PLAYER_COLOURS } from "./colours";

  const FACES = 9;

  let { member }: { member: Member } = $props();

  const index = $derived(member.look % PLAYER_COLOURS.length);
  const href = $derived(member.face === null ? `#art-emblem-${index}` : `#art-face-${member.face % FACES}`);
</script>

<svg class="drawing" aria-hidden="true" viewBox="-50 -50 100 100">
  <circle r="50" fill={PLAYER_COLOURS[index]} />
  <use {href} fill="#FFFBF0" stroke={INK} stroke-width="5" stroke-linecap="round" stroke-linejoin="round" />
</svg>
