<script lang="ts">
  import { call } from '../client/call.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';

  const POLL_MS = 150;

  // Stays unset, and shows nothing, through a load that is over at once.
  let progress = $state<number | null>();

  $effect(() => {
    const timer = setInterval(async () => (progress = await call('banks.loadProgress', {})), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

{#if progress !== undefined}
  <div class="row">
    <label class="row">
      {t().banks.loading}
      {#if progress === null}<progress></progress>{:else}<progress value={progress}></progress>{/if}
    </label>
    <Button onclick={() => call('banks.cancelLoad', {})}>{t().frame.cancel}</Button>
  </div>
{/if}

<style>
  label,
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
</style>
