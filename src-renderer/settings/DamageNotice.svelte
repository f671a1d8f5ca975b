<script lang="ts">
  import { call } from '../client/call.svelte.ts';
  import { query } from '../client/query.svelte.ts';
  import { formatTime, t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { restartPage } from './restart-page.ts';

  const damage = query(() => call('data.damage', {}));
  const words = $derived(t().settings);
</script>

{#if damage.value}
  {const { setAside, backup } = $derived(damage.value)}
  <Notice tone="caution" role="alert">
    <p>{words.damaged(setAside)} {backup ? '' : words.noBackup}</p>
    <div class="row">
      {#if backup}
        <Button
          kind="primary"
          onclick={() => call('data.restoreBackup', { name: backup.name }).then(restartPage)}
        >
          {words.restoreFrom(formatTime(backup.time))}
        </Button>
      {/if}
      <Button onclick={() => call('data.startAfresh', {}).then(damage.refresh)}>{words.startAfresh}</Button>
    </div>
  </Notice>
{/if}
