<script lang="ts">
  import { AMBER, CREAM, INK, VERMILION } from "./colours";

  const SHADE = "#A52D1C";
</script>

{#snippet leg(x: number, y: number, gait: string, fill: string)}
  <g transform="translate({x} {y})">
    <g class="leg {gait}">
      <path d="M-17-10H17L9 22 9 40H-8L-11 20Z" {fill} />
      <path d="M-9 38H10L12 52H-15Z" fill={AMBER} />
    </g>
  </g>
{/snippet}

{#snippet bull()}
  {@render leg(128, 132, "fore far", SHADE)}
  {@render leg(208, 120, "hind far", SHADE)}
  <g class="tail">
    <path d="M232 82Q258 78 254 50L260 48Q268 86 234 92Z" fill={VERMILION} />
    <path d="M257 54Q238 42 252 26 254 32 258 32 260 20 274 16 268 28 274 36 276 50 257 54Z" fill={AMBER} />
  </g>
  {@render leg(116, 136, "fore", VERMILION)}
  {@render leg(218, 120, "hind", VERMILION)}
  <path
    d="M78 78Q92 22 140 26 168 28 186 56 238 54 242 96 242 130 208 134 170 156 120 152 84 146 78 78Z"
    fill={VERMILION}
  />
  <path
    d="M86 60 80 42 96 44 96 26 112 32 118 14 130 26 144 14 148 28 164 24 162 38 146 40 144 50 132 44 124 58 116 50 104 66 100 58Z"
    fill={INK}
  />
  <path
    d="M122 152 134 126 136 146 148 124 150 145 162 124 163 142 175 122 176 138 187 120 190 134Q226 130 240 106 238 130 208 134 170 156 122 152ZM204 76Q188 94 198 116 194 94 204 76ZM140 64Q160 86 146 112 154 86 140 64Z"
    fill={INK}
    stroke="none"
  />
  <g transform="rotate(-20 216 88)" stroke-width="2.5">
    <path d="M204 83h26v10h-26ZM212 75h10v26h-10Z" fill={CREAM} />
  </g>
  <path d="M76 72Q44 74 28 44 22 84 60 94Z" fill="#DCCBA2" />
  <path d="M62 80Q92 58 116 84 132 112 108 146L66 150Q44 112 62 80Z" fill={VERMILION} />
  <path d="M110 88Q120 68 140 72 136 96 114 100Z" fill={SHADE} />
  <path d="M52 140Q62 128 84 134 112 134 114 154 110 178 78 178 46 174 52 140Z" fill="#F8C3A6" />
  <g stroke-width="3.5" fill="#fff">
    <path d="M68 116 102 100Q108 126 88 128 74 128 68 116Z" />
    <path d="M80 160 108 148Q110 168 84 170ZM91 156l2 12M100 152l3 11" />
  </g>
  <path
    d="M62 112 104 92 108 103 66 121ZM77 119a5 5 0 1 0 10 0 5 5 0 1 0-10 0M58 146Q72 142 72 156 60 160 58 146Z"
    fill={INK}
    stroke="none"
  />
  <path d="M90 76Q98 84 92 94 60 114 34 108 14 102 8 80 32 96 56 86Z" fill="#FFFBF0" />
  <path d="M74 102 68 88 80 99ZM62 106 57 93 68 104Z" fill={INK} stroke="none" />
  <path
    d="M56 158Q44 158 38 154 28 146 22 156 10 160 18 170 20 182 32 177 44 178 44 168Z"
    fill="#FFFBF0"
    stroke-width="3"
    class="snort"
  />
{/snippet}

<svg class="drawing" aria-hidden="true" viewBox="0 0 300 200" stroke-linejoin="round">
  <g fill={CREAM}>
    <path class="dust" d="M232 190Q220 176 236 170 238 152 256 158 272 148 278 166 296 170 286 190Z" />
    <path class="dust late" d="M160 192Q152 182 164 178 168 166 180 172 194 170 194 182 202 186 196 192Z" />
    <path d="m192 38 46-3-46 7zm74 62 32 1-32 3zm-4 16 28 1-28 3z" />
  </g>
  <g class="body">
    <!-- The wider cream copy underneath keeps the ink outline visible on a dark table. -->
    <g stroke={CREAM} stroke-width="11">{@render bull()}</g>
    <g stroke={INK} stroke-width="5">{@render bull()}</g>
  </g>
</svg>

<style>
  svg {
    overflow: visible;
  }
  .leg {
    transform: rotate(var(--from));
  }
  .fore {
    --from: -58deg;
    --to: 18deg;
  }
  .fore.far {
    --from: -10deg;
    --to: -66deg;
  }
  .hind {
    --from: -68deg;
    --to: 26deg;
  }
  .hind.far {
    --from: -28deg;
    --to: 44deg;
  }
  .body {
    transform-origin: 150px 110px;
  }
  .tail {
    --from: -8deg;
    --to: 22deg;
    transform-origin: 234px 87px;
  }
  .dust,
  .snort {
    transform-box: fill-box;
    transform-origin: center;
  }
  @media (prefers-reduced-motion: no-preference) {
    .leg,
    .tail {
      animation: swing 0.16s ease-in-out infinite alternate;
    }
    .body {
      animation: bound 0.16s ease-in-out infinite alternate;
    }
    .dust,
    .snort {
      animation: puff 0.32s ease-out infinite;
    }
    .late {
      animation-delay: -0.16s;
    }
  }
  @keyframes swing {
    from {
      transform: rotate(var(--from));
    }
    to {
      transform: rotate(var(--to));
    }
  }
  @keyframes bound {
    from {
      transform: translateY(-5px) rotate(-3deg);
    }
    to {
      transform: translateY(3px) rotate(2deg);
    }
  }
  @keyframes puff {
    from {
      transform: scale(0.6);
    }
    60% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: scale(1.25);
    }
  }
</style>
