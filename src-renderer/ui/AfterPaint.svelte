<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  interface Props {
    /** What lies below the edge of the screen, and so need not hold up the first frame. */
    children: Snippet;
  }

  const { children }: Props = $props();
  let isPainted = $state(false);

  onMount(() => void requestAnimationFrame(() => requestAnimationFrame(() => (isPainted = true))));
</script>

{#if isPainted}{@render children()}{/if}
