<!-- Who sits where in the next match and who watches, with the host's means to change that. -->
<script lang="ts">
  import { type Member, MOST_SEATS, type Room } from "../protocol/generated";
  import type { RoomSession } from "../room/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../i18n/i18n.svelte";
  import Person from "./Person.svelte";

  let { session, room }: { session: RoomSession; room: Room } = $props();

  const LEVELS = ["easy", "medium", "hard", "master"] as const;

  /** The bots that the server's operator has added. */
  let hosted = $state.raw<string[]>([]);

  async function findHostedBots(): Promise<void> {
    const response = await fetch("api/bots").catch(() => null);
    if (response?.ok) hosted = await response.json();
  }

  const canAddBots = $derived(session.hosts && !session.disconnected);
  $effect(() => {
    if (canAddBots) void findHostedBots();
  });

  const seated = $derived(room.lineup.map((id) => session.member(id)).filter((member): member is Member => !!member));
  const watching = $derived(room.members.filter(({ id }) => !room.lineup.includes(id)));
  const me = $derived(session.me);
  const sitting = $derived(seated.some((member) => member === me));
</script>

<div class="stack">
  <ol>
    {#each seated as member, place (member.id)}<Person {session} {room} {member} {place} />{/each}
  </ol>
  {#if session.hosts && seated.length < MOST_SEATS}
    <div class="bots" role="group" aria-label={t.people.addBot}>
      <span class="note">{t.people.addBot}</span>
      {#each LEVELS as level (level)}
        <button class="button" onclick={() => session.send({ type: "add_bot", level })}>
          <span class="level"><Icon name="plus" />{t.levels[level]}</span>
          <small>{t.people.strengths[level]}</small>
        </button>
      {/each}
      {#each hosted as name (name)}
        <button class="button" onclick={() => session.send({ type: "add_hosted_bot", name })}>
          <span class="level"><Icon name="plus" /><bdi>{name}</bdi></span>
          <small>{t.people.hosted}</small>
        </button>
      {/each}
    </div>
  {/if}
  {#if watching.length}
    <h3>{t.people.watching}</h3>
    <ul>
      {#each watching as member (member.id)}<Person {session} {room} {member} />{/each}
    </ul>
  {/if}
  {#if me?.role === "person"}
    <div class="cluster">
      <button class="link" onclick={() => session.send({ type: "sit", seated: !sitting })}>
        {sitting ? t.people.standUp : t.people.sitDown}
      </button>
      {#if !session.hosts}
        <button class="link" onclick={() => session.send({ type: "name_host", member: me.id })}>
          {t.people.claimHost}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .bots {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  /* Adding several bots takes several quick taps, and one too many does no harm. */
  :global(body:not([data-paused])) .bots {
    pointer-events: auto;
  }
  .bots .note {
    grid-column: 1 / -1;
  }
  .bots .button {
    flex-direction: column;
    gap: 0.1rem;
    justify-content: start;
    padding: 0.35rem 0.3rem;
  }
  .level {
    display: flex;
    gap: 0.1em;
    align-items: center;
  }
  small {
    font-size: max(var(--least-text), 0.78rem);
    font-weight: 400;
  }
  .link {
    min-height: 2.5rem;
    margin-right: 0.75rem;
    font-size: 0.9rem;
    color: var(--muted);
    text-decoration: underline;
  }
</style>
