<!-- For a device that has found a room and is not in it. -->
<script lang="ts">
  import type { Room } from "../protocol/generated";
  import { JOIN_AS_SCREEN, joinAs, lastName } from "../room/joining";
  import type { Visit } from "../room/visit.svelte";
  import Form from "../ui/Form.svelte";
  import Who from "../ui/Who.svelte";
  import { t } from "../words/words.svelte";
  import Outcome from "./Outcome.svelte";
  import Porch from "./Porch.svelte";

  let { visit, room, leave }: { visit: Visit; room: Room; leave: () => void } = $props();

  let name = $state(lastName());
  let asked = $state(false);

  const people = $derived(room.members.filter(({ role }) => role === "person"));
  const requested = $derived(visit.member(visit.you?.requested));

  $effect(() => {
    if (requested) asked = true;
  });
</script>

<Porch>
  <section class="panel stack">
    <h2>{t.room(room.code)}</h2>
    {#if visit.removed}<p role="alert">{t.door.removed}</p>{/if}
    {#if room.settings.locked}<p>{t.door.locked}</p>{:else if room.playing}<p>{t.door.playing}</p>{/if}
    <Outcome {visit} />
    {#if visit.tv}
      <button class="button primary" onclick={() => visit.send(JOIN_AS_SCREEN)}>{t.tv.show}</button>
    {:else}
      <Form send={() => visit.send(joinAs(name, "play"))}>
        <label>{t.front.name}<input type="text" bind:value={name} autocomplete="nickname" enterkeyhint="go" /></label>
        <button class="button primary">{t.front.join}</button>
      </Form>
    {/if}
    <div class="cluster others">
      {#if !visit.tv}<button class="button" onclick={() => visit.send(joinAs(name, "watch"))}>
          {t.door.watch}
        </button>{/if}
      <button class="button" onclick={leave}>{t.door.back}</button>
    </div>
    {#if people.length && !visit.tv}
      <details open={visit.refusal?.reason === "name_taken" || asked}>
        <summary>{t.door.otherDevice}</summary>
        <div class="stack">
          <p role="status">
            {requested ? t.door.asking(requested.name) : asked ? t.door.refused : t.door.pickYourself}
          </p>
          <div class="cluster">
            {#each people as member (member.id)}
              <button class="button" onclick={() => visit.send({ type: "request_seat", member: member.id })}>
                <Who {member} />
              </button>
            {/each}
          </div>
        </div>
      </details>
    {/if}
  </section>
</Porch>

<style>
  .others > * {
    flex: 1 1 auto;
  }
</style>
