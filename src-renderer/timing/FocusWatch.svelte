<script lang="ts">
  interface Props {
    onlost: () => void;
  }

  const { onlost }: Props = $props();
</script>

<!-- Only macOS counts a covered window as hidden, so blur is watched too. -->
<svelte:window onblur={onlost} />
<svelte:document onvisibilitychange={() => document.hidden && onlost()} />
