<script lang="ts">
  import { AMBER, CREAM, INK, VERMILION } from "./colours";

  const TAKE =
    "M8 34 82 28 81 55 60 54 63 128 30 130 33 56 9 59Z" +
    "M100 32 131 30 161 128 130 130 126 112 103 113 99 130 69 128ZM115 61 107 92 122 91Z" +
    "M165 28 195 29 193 66 215 27 247 32 220 76 250 127 216 131 193 89 195 129 165 128Q169 78 165 28Z" +
    "M254 31 316 28 315 54 283 54V67L308 66V90H283V104L318 102 317 129 254 130Q258 80 254 31Z";
  const GOUGES =
    "m38 124 2-40 2 40zm43-3 10-36-6 37zm91 1 2-46 2 46zm89 1 2-40 2 40zM16 40l40-4-40 8zm249-3 38-2-38 6z";
</script>

<svg class="drawing" aria-hidden="true" viewBox="0 -8 480 160" stroke-linejoin="round" fill-rule="evenodd">
  <path d={TAKE} transform="translate(4 7)" fill={VERMILION} stroke={VERMILION} stroke-width="7" />
  <path d={TAKE} fill={CREAM} stroke={INK} stroke-width="7" paint-order="stroke" />
  <path d={GOUGES} fill={INK} />
  <g transform="translate(394 82) rotate(7)" stroke={INK} stroke-width="4">
    {#each [1, -1] as side (side)}
      <use href="#art-horn" transform="scale({side * 0.85} 0.85) translate(0 -98)" fill={CREAM} />
    {/each}
    <rect x="-45" y="-56" width="90" height="118" rx="10" fill={VERMILION} />
    <rect x="-39" y="-50" width="78" height="106" rx="6" fill="none" stroke={AMBER} stroke-width="2.5" />
    <g fill={CREAM} stroke-width="9" paint-order="stroke" transform="translate(-27 -42) scale(.75)">
      <use href="#art-digit-6" />
      <path d="M2 109H70l-3 11H4Z" />
    </g>
  </g>
</svg>
