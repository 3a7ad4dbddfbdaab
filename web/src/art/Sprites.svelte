<script lang="ts">
  import badges from "./badges.svg?raw";
  import bulls from "./bulls.svg?raw";
  import signs from "./signs.svg?raw";
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup is our own, fixed at build time -->
<div aria-hidden="true">{@html signs + bulls + badges}</div>

<style>
  div {
    position: absolute;
    width: 0;
    height: 0;
    overflow: hidden;
  }
</style>
