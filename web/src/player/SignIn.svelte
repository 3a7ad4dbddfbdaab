<!-- Where a link code or a recovery link makes this device a player's. It asks first, since a link may be a stranger's. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { replaceRoute } from "../app/history";
  import { HOME } from "../app/route";
  import HomeLayout from "../home/HomeLayout.svelte";
  import { t } from "../i18n/i18n.svelte";
  import type { SignInPreview } from "../protocol/generated";
  import Form from "../ui/Form.svelte";
  import { call, shortened } from "./api";
  import { Attempt } from "./attempt.svelte";
  import { player } from "./player.svelte";
  import Problem from "./Problem.svelte";

  let { given, home }: { given: string; home: () => void } = $props();

  const attempt = new Attempt();

  let typed = $state(untrack(() => given));
  let preview = $state.raw<SignInPreview | null>(null);

  // A whole link can be pasted too.
  const code = $derived(shortened(typed.slice(typed.lastIndexOf("#") + 1)));

  async function look(): Promise<void> {
    await player.load();
    preview = await call<SignInPreview>("POST", "sign-in/preview", { code });
  }

  async function signIn(): Promise<void> {
    await call("POST", "sign-in", { code });
    await player.reload();
    home();
  }

  // The code doesn't stay in the address bar, where a borrowed device would keep it.
  replaceRoute({ ...HOME, link: "" });
  if (untrack(() => given)) void attempt.run(look);
</script>

<HomeLayout>
  <section class="panel stack">
    <h2>{t.signIn.title}</h2>
    {#if preview?.already}
      <p role="status">{t.signIn.already}</p>
    {:else if preview}
      {const name = $derived(preview.name || t.home.nameless)}
      <p>
        {t.signIn.ask(name)}
        {player.me ? t.signIn.merges : ""}
        {player.me?.has_recovery_link ? t.signIn.endsRecovery : ""}
      </p>
      <p class="note">{t.signIn.warning}</p>
      <button class="button primary" onclick={() => attempt.run(signIn)}>{t.signIn.agree(name)}</button>
    {:else}
      <p>{t.signIn.help}</p>
      <Form send={() => attempt.run(look)}>
        <div class="field">
          <label for="code">{t.signIn.code}</label>
          <input
            id="code"
            type="text"
            required
            bind:value={typed}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
          />
          <button class="button">{t.signIn.next}</button>
        </div>
      </Form>
    {/if}
    <Problem {attempt} />
    <button class="button" onclick={home}>{t.joinRoom.back}</button>
  </section>
</HomeLayout>
