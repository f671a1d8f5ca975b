<script lang="ts">
  import type { LoadedBank } from '../../src-main/banks/load.ts';
  import type { MarkingLevel } from '../../src-main/text/marking.ts';
  import { call } from '../client/call.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Card from '../ui/Card.svelte';
  import { entriesOf } from '../ui/entries.ts';
  import { loaded } from './loaded.svelte.ts';
  import Notes from './Notes.svelte';

  const { bank, file }: LoadedBank = $props();
  const words = $derived(t().banks);
  const origin = $derived(
    file
      ? words.fromFile(file.name)
      : (bank.builtIn ? words.fromBuiltIn : words.fromStored)(bank.fileName || bank.title),
  );
  const changes = $derived(file?.changes ? entriesOf(file.changes).filter(([, { count }]) => count > 0) : []);

  async function setMarking(marking: MarkingLevel): Promise<void> {
    loaded.current = { file, bank: await call('banks.setMarking', { bankId: bank.id, marking }) };
  }
</script>

<Card>
  <div role="status">
    <h2>{words.category(bank.title)}</h2>
    <p class="large">{words.entries(bank.size)}</p>
  </div>
  <div class="row ends">
    <p class="quiet small">{origin}</p>
    <label class="row small">
      {words.marking}
      <select bind:value={() => bank.marking, setMarking}>
        {#each Object.entries(words.levels) as [level, label] (level)}<option value={level}>
            {label}
          </option>{/each}
      </select>
    </label>
  </div>
  {#if changes.length > 0}<p>{words.updated}</p>{/if}
  {#each changes as [change, { count, prompts }] (change)}
    <p class="small">
      <strong>{words.changes[change](count)}</strong>
      {prompts.join(', ')}{count > prompts.length ? '…' : ''}
    </p>
  {/each}
  {#if file}<Notes problems={file.problems} problemCount={file.problemCount} />{/if}
</Card>
