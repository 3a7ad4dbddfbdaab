<!-- The short address for a TV: everything here works with a remote's arrows and OK. -->
<script lang="ts">
  import CodeForm from "../home/CodeForm.svelte";
  import JoinError from "../home/JoinError.svelte";
  import HomeLayout from "../home/HomeLayout.svelte";
  import type { HomeProps } from "../home/props";
  import { JOIN_AS_SCREEN } from "../room/joining";
  import { t } from "../i18n/i18n.svelte";

  let { session, refusal, open, go }: HomeProps = $props();
</script>

<HomeLayout>
  <section class="panel stack">
    <button class="button primary" onclick={() => open({ join: JOIN_AS_SCREEN })} {@attach (button) => button.focus()}>
      {t.home.hostHere}
    </button>
    <h2>{t.tv.existing}</h2>
    <CodeForm action={t.tv.show} enter={(code) => go({ tv: true, code })} />
    <JoinError {session} {refusal} />
  </section>
</HomeLayout>
