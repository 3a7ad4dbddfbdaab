<script lang="ts">
  import { invitation, shortAddress } from "../room/invitation.svelte";
  import Select from "../ui/Select.svelte";
  import { t } from "../i18n/i18n.svelte";
</script>

<details>
  <summary>{t.invite.trouble}</summary>
  <div class="stack">
    {#if invitation.addresses.length > 1}
      <Select
        label={t.invite.address}
        options={invitation.addresses}
        value={invitation.address}
        word={shortAddress}
        set={(address) => (invitation.address = address)}
      />
    {/if}
    {#each t.invite.advice as advice (advice)}<p class="note">{advice}</p>{/each}
  </div>
</details>
