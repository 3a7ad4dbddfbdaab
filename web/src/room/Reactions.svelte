<script lang="ts">
  import type { RoomSession } from "./session.svelte";

  let { session }: { session: RoomSession } = $props();
</script>

<div class="reactions" aria-hidden="true">
  {#each session.reactions as reaction (reaction)}
    <p style:left="{8 + ((reaction.member * 29) % 70)}%">
      <span class="emoji">{reaction.emoji}</span>
      <bdi class="clipped">{session.member(reaction.member)?.name}</bdi>
    </p>
  {/each}
</div>

<style>
  .reactions {
    position: fixed;
    inset: 0;
    z-index: 25;
    overflow: hidden;
    pointer-events: none;
  }
  p {
    position: absolute;
    top: 30%;
    display: grid;
    justify-items: center;
    animation: rise 3s ease-out forwards;
  }
  .emoji {
    font-size: 2.5rem;
    line-height: 1.15;
  }
  bdi {
    max-width: 6rem;
    padding: 0 0.5em;
    border-radius: 1em;
    font-size: max(var(--least-text), 0.8rem);
    font-weight: 700;
    background: var(--deep);
  }
  @keyframes rise {
    0% {
      transform: translateY(25vh) scale(0.4);
    }
    12% {
      transform: translateY(18vh) scale(1.1);
    }
    80% {
      opacity: 1;
    }
    100% {
      transform: translateY(-12vh);
      opacity: 0;
    }
  }
</style>
