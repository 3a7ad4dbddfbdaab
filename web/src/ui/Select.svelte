<!-- A labelled drop-down. It shows `value` alone, so a choice that doesn't take effect doesn't look made. -->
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

  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const chosen = options[select.selectedIndex] as Value;
    select.selectedIndex = options.indexOf(value);
    set(chosen);
  }
</script>

<div>
  <label for={id}>{label}</label>
  <select {id} {value} onchange={choose}>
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
    flex: none;
    max-width: 62%;
  }
</style>
