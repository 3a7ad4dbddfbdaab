<script lang="ts">
  import { AMBER, BLUE, CREAM, INK, PURPLE, VERMILION } from "./colours";

  // Seven swags cover 1920 px at a height of 56 px; the ends are cropped on anything narrower.
  const SWAG = 520;
  const SWAGS = [-3, -2, -1, 0, 1, 2, 3];
  const LANTERNS = [
    { x: -208, y: 10, tilt: 4, rx: 24, ry: 20, fill: AMBER },
    { x: -104, y: 20, tilt: -3, rx: 18, ry: 24, fill: BLUE },
    { x: 0, y: 23, tilt: 2, rx: 30, ry: 23, fill: VERMILION },
    { x: 104, y: 20, tilt: -4, rx: 18, ry: 24, fill: CREAM },
    { x: 208, y: 10, tilt: 3, rx: 24, ry: 20, fill: PURPLE },
  ];
  const id = $props.id();
</script>

<svg class="drawing" aria-hidden="true" viewBox="{-3.5 * SWAG} 0 {7 * SWAG} 100" preserveAspectRatio="xMidYMin slice">
  <defs>
    <g {id}>
      <path d="M-260 2Q0 44 260 2" fill="none" stroke="#B9A67C" stroke-width="2" />
      {#each LANTERNS as { x, y, tilt, rx, ry, fill } (x)}
        <g transform="translate({x} {y}) rotate({tilt}) translate(0 {ry + 9})">
          <circle r="39" fill={AMBER} opacity="0.08" />
          <path d="M0 {-ry - 9}V{ry + 9}" stroke="#B9A67C" stroke-width="2" />
          <path d="M-2 {ry + 7}h4l3 13H-5Z" fill={VERMILION} />
          <g stroke={INK} stroke-width="2">
            <ellipse {rx} {ry} {fill} />
            <ellipse rx={rx * 0.68} {ry} fill="none" stroke-width="1.3" />
            <ellipse rx={rx * 0.26} {ry} fill="none" stroke-width="1.3" />
            <path d="M-10 {-ry - 4}h20v7h-20ZM-10 {ry - 3}h20v7h-20Z" fill={AMBER} />
          </g>
          {#if fill === VERMILION}
            <use
              href="#art-pip"
              transform="scale(1.15) translate(-12 -12)"
              fill={CREAM}
              stroke={INK}
              stroke-width="2.5"
              paint-order="stroke"
            />
          {/if}
        </g>
      {/each}
    </g>
  </defs>
  {#each SWAGS as swag (swag)}<use href="#{id}" x={swag * SWAG} />{/each}
</svg>
