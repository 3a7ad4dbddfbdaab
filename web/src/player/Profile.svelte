<!-- The player's own page: their name, their devices and their data. -->
<script lang="ts">
  import { HOME, type Route } from "../app/route";
  import { t } from "../i18n/i18n.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import Form from "../ui/Form.svelte";
  import Icon from "../ui/Icon.svelte";
  import PageLayout from "../ui/PageLayout.svelte";
  import { call } from "./api";
  import { Attempt } from "./attempt.svelte";
  import Devices from "./Devices.svelte";
  import { player } from "./player.svelte";
  import Problem from "./Problem.svelte";

  let { go, back }: { go: (route: Route) => void; back: () => void } = $props();

  const [loading, renaming, deleting] = [new Attempt(), new Attempt(), new Attempt()];

  let typed = $state<string>();
  let renamed = $state(false);
  let deleted = $state(false);

  const name = $derived(typed ?? player.me?.name ?? "");

  const load = () => loading.run(() => player.load());

  async function rename(): Promise<void> {
    renamed = false;
    await player.rename(name);
    [typed, renamed] = [undefined, true];
  }

  async function remove(): Promise<void> {
    await call("DELETE", "me");
    player.forget();
    deleted = true;
  }

  void load();
</script>

<PageLayout title={t.player.title} narrow {back}>
  <Problem attempt={loading} />
  {#if loading.problem}<button class="button" onclick={load}>{t.tryAgain}</button>{/if}
  {#if player.me}
    <section class="panel">
      <Form send={() => renaming.run(rename)}>
        <div class="field">
          <label for="name">{t.home.name}</label>
          <input id="name" type="text" autocomplete="nickname" bind:value={() => name, (text) => (typed = text)} />
          <button class="button">{t.player.save}</button>
        </div>
        <Problem attempt={renaming} />
        {#if renamed}<p class="note" role="status">{t.player.renamed}</p>{/if}
      </Form>
    </section>
    <Devices me={player.me} leave={() => go(HOME)} />
    <section class="panel stack">
      <h2>{t.player.data}</h2>
      <p>{t.player.dataHelp}</p>
      <a class="button" href="api/me/data" download><Icon name="download" />{t.player.download}</a>
      <Problem attempt={deleting} />
      <Confirm label={t.player.delete} warning={t.player.deleteWarning} act={() => deleting.run(remove)} />
    </section>
  {:else if player.me === null}
    <p class="panel" role="status">{deleted ? t.player.deleted : t.player.nobody}</p>
  {/if}
  {#if !deleted}<button class="button" onclick={() => go({ ...HOME, link: "" })}>{t.signIn.title}</button>{/if}
</PageLayout>
