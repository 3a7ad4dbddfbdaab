<!-- A member's badge and name. -->
<script lang="ts">
  import Badge from "../art/Badge.svelte";
  import type { Member } from "../protocol/generated";
  import Name from "./Name.svelte";

  let { member }: { member: Member } = $props();
</script>

<span class="who">
  <span class="badge"><Badge {member} /></span>
  <Name name={member.name} />
</span>

<style>
  .who {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    font-weight: 700;
    vertical-align: middle;
  }
  .badge {
    flex: none;
    width: var(--badge, 1.5em);
    height: var(--badge, 1.5em);
  }
</style>
