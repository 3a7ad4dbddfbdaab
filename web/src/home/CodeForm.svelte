<script lang="ts">
  import { roomCode } from "../app/route";
  import { LONGEST_CODE, SHORTEST_CODE } from "../protocol/generated";
  import Form from "../ui/Form.svelte";
  import { t } from "../i18n/i18n.svelte";

  let { action, enter }: { action: string; enter: (code: string) => void } = $props();

  const id = $props.id();

  let typed = $state("");
  let wrong = $state(false);

  export const isFilled = (): boolean => typed.trim() !== "";

  export function send(): void {
    const code = roomCode(typed);
    wrong = code.length < SHORTEST_CODE || code.length > LONGEST_CODE;
    if (!wrong) enter(code);
  }
</script>

<Form {send}>
  <div class="field">
    <label for={id}>{t.home.code}</label>
    <input
      {id}
      type="text"
      bind:value={typed}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
    />
    <button class="button">{action}</button>
  </div>
  {#if wrong}<p class="problem" role="alert">{t.home.codeLength(SHORTEST_CODE, LONGEST_CODE)}</p>{/if}
</Form>

<style>
  input {
    font-weight: 800;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
</style>
