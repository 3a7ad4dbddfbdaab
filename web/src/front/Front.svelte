<script lang="ts">
  import { FRONT } from "../app/route";
  import { JOIN_AS_SCREEN, joinAs, lastName, quickMatch } from "../room/joining";
  import Recent from "../study/Recent.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words/words.svelte";
  import CodeForm from "./CodeForm.svelte";
  import Outcome from "./Outcome.svelte";
  import Porch from "./Porch.svelte";
  import type { FrontProps } from "./props";

  let { visit, refusal, open, go }: FrontProps = $props();

  let name = $state(lastName());
</script>

<Porch>
  <button class="button primary now" onclick={() => open(quickMatch(name))}>
    {t.front.playNow}<small>{t.front.playNowHint}</small>
  </button>
  <button class="button" onclick={() => go({ ...FRONT, learn: true })}>{t.tutorial.start}</button>
  <section class="panel stack">
    <h2>{t.front.withFriends}</h2>
    <Outcome {visit} {refusal} />
    <Form send={() => open({ join: joinAs(name, "play"), quick: false })}>
      <div class="create">
        <label for="name">{t.front.name}</label>
        <input id="name" type="text" bind:value={name} autocomplete="nickname" enterkeyhint="go" />
        <button class="button">{t.front.create}</button>
      </div>
    </Form>
    <CodeForm action={t.front.join} enter={(code) => go({ tv: false, code })} />
    <button class="button" onclick={() => open({ join: JOIN_AS_SCREEN, quick: false })}>
      <Icon name="tv" />{t.front.hostHere}
    </button>
  </section>
  <Recent {go} />
</Porch>

<style>
  .button.now {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.6rem;
    font-size: 1.6rem;
  }
  small {
    font-size: 0.85rem;
    font-weight: 600;
  }
  .create {
    display: grid;
    grid-template-columns: 1fr 45%;
    gap: 0.2rem 0.5rem;
  }
  label {
    grid-column: 1 / -1;
  }
</style>
