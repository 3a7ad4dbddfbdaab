<script lang="ts" module>
  const PATHS = {
    close: "M6 6l12 12M18 6L6 18",
    menu: "M4 6h16M4 12h16M4 18h16",
    help: "M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19.5v.1",
    cards: "M10 4h10v14H10zM6.5 7L3 8l3.5 13 6-1",
    log: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
    smile: "M12 3a9 9 0 1 0 .01 0M8 14c2 3 6 3 8 0M9 9.5v.1M15 9.5v.1",
    tick: "M5 13l4.5 4.5L19 7",
    dots: "M5 12v.1M12 12v.1M19 12v.1",
    up: "M6 15l6-6 6 6",
    left: "M15 6l-6 6 6 6",
    right: "M9 6l6 6-6 6",
    arrow: "M3 12h17M14 6l6 6-6 6",
    plus: "M12 5v14M5 12h14",
    pause: "M8 5v14M16 5v14",
    play: "M7 5l12 7-12 7z",
    offline: "M3 3l18 18M3 10c1-1 2-1.5 3-2M11 6c4-.3 7 1 10 4M7 14c1-1 2-1.5 3.5-2M12 19v.1",
    bot: "M5 9h14v10H5zM12 9V4M9.5 13.5v.1M14.5 13.5v.1",
    star: "M12 4l2.4 5.2 5.6.7-4.2 3.8 1.2 5.6-5-2.8-5 2.8 1.2-5.6L4 9.9l5.6-.7z",
    tv: "M3 5h18v12H3zM8 21h8",
    sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
    chart: "M5 20v-7M12 20V5M19 20V9",
    link: "M10 14l4-4M9 10l-3 3a3.5 3.5 0 0 0 5 5l3-3M15 14l3-3a3.5 3.5 0 0 0-5-5l-3 3",
    download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  };
</script>

<script lang="ts">
  let { name, bold = false }: { name: keyof typeof PATHS; bold?: boolean } = $props();
</script>

<svg class={{ bold }} aria-hidden="true" viewBox="0 0 24 24"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    height: 1.35em;
    vertical-align: -0.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: var(--stroke, 2.3);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bold {
    --stroke: 3.8;
  }
</style>
