<!-- A labelled drop-down. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: Value[];
    value: Value;
    word: (value: Value) => string;
    set: (value: Value) => void;
  }

  let { label, options, value, word, set }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} bind:value={() => value, set}>
    {#each options as option (option)}<option value={option}>{word(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
  }
  select {
    max-width: 62%;
  }
</style>
