<!-- The player's devices, and the two ways to add one. -->
<script lang="ts">
  import { dateAndTime, t } from "../i18n/i18n.svelte";
  import type { LinkCode as Link, Me, MyDevice, RecoveryCode } from "../protocol/generated";
  import { invitation } from "../room/invitation.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import CopyField from "../ui/CopyField.svelte";
  import { call } from "./api";
  import { Attempt } from "./attempt.svelte";
  import LinkCode from "./LinkCode.svelte";
  import { player } from "./player.svelte";
  import Problem from "./Problem.svelte";

  let { me, leave }: { me: Me; leave: () => void } = $props();

  const [changing, recovering] = [new Attempt(), new Attempt()];

  let link = $state.raw<Link | null>(null);
  let recoveryLink = $state("");

  const lastWayIn = $derived(me.devices.length === 1 && !me.has_recovery_link);

  async function addDevice(): Promise<void> {
    await invitation.look();
    link = await call<Link>("POST", "me/link-code", { address: invitation.address });
  }

  async function signOut({ id, current }: MyDevice): Promise<void> {
    await call("DELETE", `me/devices/${id}`);
    if (!current) return player.load();
    player.forget();
    leave();
  }

  async function makeRecoveryLink(): Promise<void> {
    await invitation.look();
    recoveryLink = `${invitation.address}link#${(await call<RecoveryCode>("POST", "me/recovery-code")).code}`;
    await player.load();
  }
</script>

<section class="panel stack">
  <h2>{t.player.devices}</h2>
  <ul class="stack">
    {#each me.devices as device (device.id)}
      <li>
        <p>
          <b>{device.label || t.player.unknownDevice}</b>
          <span class="note">
            {device.current ? t.player.thisDevice : t.player.lastUsed(dateAndTime(device.seen_at))}
          </span>
        </p>
        <Confirm
          label={t.player.signOut}
          warning={lastWayIn
            ? t.player.signOutLastWarning
            : `${t.player.signOutWarning(device.label || t.player.unknownDevice)} ${me.has_recovery_link ? t.player.signOutRecovery : ""}`}
          act={() => changing.run(() => signOut(device))}
        />
      </li>
    {/each}
  </ul>
  <Problem attempt={changing} />
  <button class="button" onclick={() => changing.run(addDevice)}>{t.player.addDevice}</button>
  {#if link}<LinkCode {link} close={() => (link = null)} />{/if}
</section>
<section class="panel stack">
  <h2>{t.player.recovery}</h2>
  <p>{t.player.recoveryHelp}</p>
  <Problem attempt={recovering} />
  {#if recoveryLink}
    <CopyField label={t.player.recovery} link={recoveryLink} />
    <p class="note" role="status">{t.player.saveRecovery}</p>
  {:else if me.has_recovery_link}
    <Confirm
      label={t.player.replaceRecovery}
      warning={t.player.replaceWarning}
      act={() => recovering.run(makeRecoveryLink)}
    />
  {:else}
    <button class="button" onclick={() => recovering.run(makeRecoveryLink)}>{t.player.makeRecovery}</button>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
  }
  li p {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
