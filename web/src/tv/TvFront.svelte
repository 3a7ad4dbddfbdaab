<!-- The short address for a TV: everything here works with a remote's arrows and OK. -->
<script lang="ts">
  import CodeForm from "../front/CodeForm.svelte";
  import Outcome from "../front/Outcome.svelte";
  import Porch from "../front/Porch.svelte";
  import type { FrontProps } from "../front/props";
  import { JOIN_AS_SCREEN } from "../room/joining";
  import { t } from "../words/words.svelte";

  let { visit, refusal, open, go }: FrontProps = $props();
</script>

<Porch>
  <section class="panel stack">
    <button
      class="button primary"
      onclick={() => open({ join: JOIN_AS_SCREEN, quick: false })}
      {@attach (button) => button.focus()}
    >
      {t.front.hostHere}
    </button>
    <h2>{t.tv.existing}</h2>
    <CodeForm action={t.tv.show} enter={(code) => go({ tv: true, code })} />
    <Outcome {visit} {refusal} />
  </section>
</Porch>
