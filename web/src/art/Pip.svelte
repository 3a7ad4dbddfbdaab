<script lang="ts"></script>

<svg aria-hidden="true" viewBox="0 0 24 24"><use href="#art-pip" fill="currentColor" /></svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
</style>
