<script lang="ts">
  import { GraduationCap } from 'lucide';
  import type { Bank } from '../../src-main/banks/banks.ts';
  import { loaded } from '../banks/loaded.svelte.ts';
  import { call } from '../client/call.svelte.ts';
  import { query } from '../client/query.svelte.ts';
  import { app } from '../frame/app-state.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import { playing } from '../players/playing.svelte.ts';
  import Button from '../ui/Button.svelte';

  const banks = query(() => call('study.due', { playerId: playing.id }));

  function study(bank: Bank): void {
    loaded.current = { bank, file: null };
    app.goTo('study');
  }
</script>

{#if banks.value?.length}
  <section class="row" data-activity="study" aria-label={t().study.dueToday}>
    <h2>{t().study.dueToday}</h2>
    {#each banks.value as { bank, due } (bank.id)}
      <Button kind="primary" icon={GraduationCap} onclick={() => study(bank)}>
        {t().study.dueIn(bank.title, due)}
      </Button>
    {/each}
  </section>
{/if}
