<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  interface Props {
    children: Snippet;
  }

  const { children }: Props = $props();
  let isDue = $state(false);

  onMount(() => void requestAnimationFrame(() => setTimeout(() => (isDue = true))));
</script>

<!-- For what lies below the fold, so that it does not hold up the part in view. -->
{#if isDue}{@render children()}{/if}
