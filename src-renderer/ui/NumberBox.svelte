<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: number | null;
  }

  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<label class="field">{label}<input type="number" bind:value {...rest} /></label>

<style>
  input {
    width: 0;
    min-width: max(100%, 4.5rem);
  }
</style>
