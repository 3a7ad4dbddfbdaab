<script lang="ts">
  import { HOME } from "../app/route";
  import { JOIN_AS_SCREEN, joinAs, lastName, quickMatch } from "../room/joining";
  import Recent from "../study/Recent.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import CodeForm from "./CodeForm.svelte";
  import JoinError from "./JoinError.svelte";
  import HomeLayout from "./HomeLayout.svelte";
  import type { HomeProps } from "./props";

  let { session, refusal, open, go }: HomeProps = $props();

  let name = $state(lastName());
</script>

<HomeLayout>
  <button class="button primary now" onclick={() => open(quickMatch(name))}>
    {t.home.playNow}<small>{t.home.playNowHint}</small>
  </button>
  <button class="button" onclick={() => go({ ...HOME, learn: true })}>{t.tutorial.start}</button>
  <section class="panel stack">
    <h2>{t.home.withFriends}</h2>
    <JoinError {session} {refusal} />
    <Form send={() => open({ join: joinAs(name, "play"), quick: false })}>
      <div class="create">
        <label for="name">{t.home.name}</label>
        <input id="name" type="text" bind:value={name} autocomplete="nickname" enterkeyhint="go" />
        <button class="button">{t.home.create}</button>
      </div>
    </Form>
    <CodeForm action={t.home.join} enter={(code) => go({ tv: false, code })} />
    <button class="button" onclick={() => open({ join: JOIN_AS_SCREEN, quick: false })}>
      <Icon name="tv" />{t.home.hostHere}
    </button>
  </section>
  <Recent {go} />
</HomeLayout>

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
