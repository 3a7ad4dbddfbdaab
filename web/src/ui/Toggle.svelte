<script lang="ts">
  let { label, on, set }: { label: string; on: boolean; set: (on: boolean) => void } = $props();
</script>

<button role="switch" aria-checked={on} onclick={() => set(!on)}>{label}<span class="own-colours"></span></button>

<style>
  button {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: 2.5rem;
    text-align: start;
  }
  span {
    flex: none;
    width: 2.9rem;
    padding: 0.15rem;
    border: 0.125rem solid var(--line);
    border-radius: 1rem;
    background: var(--deep);
  }
  span::after {
    content: "";
    display: block;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    background: var(--muted);
    transition: translate 0.15s;
  }
  [aria-checked="true"] span {
    border-color: var(--amber);
    background: var(--amber);
  }
  [aria-checked="true"] span::after {
    background: var(--ink);
    translate: 1.25rem;
  }
</style>
