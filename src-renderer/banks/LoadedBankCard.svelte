<script lang="ts">
  import type { Bank } from '../../src-main/banks/banks.ts';
  import type { LoadedBank } from '../../src-main/banks/load.ts';
  import type { MarkingLevel } from '../../src-main/text/marking.ts';
  import { call } from '../client/call.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Card from '../ui/Card.svelte';
  import Problems from './Problems.svelte';

  interface Props extends LoadedBank {
    onchange: (bank: Bank) => void;
  }

  const { bank, file, onchange }: Props = $props();
  const words = $derived(t().banks);
  const origin = $derived(
    file ? words.fromFile(file.name) : (bank.builtIn ? words.fromBuiltIn : words.fromStored)(bank.fileName),
  );

  async function setMarking(marking: MarkingLevel): Promise<void> {
    onchange(await call('banks.setMarking', { bankId: bank.id, marking }));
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
  {#if file?.changes && Object.values(file.changes).some(Boolean)}<p>{words.changes(file.changes)}</p>{/if}
  {#if file && file.problemCount > 0}
    <details open={file.problemCount <= 3}>
      <summary>{words.notes(file.problemCount)}</summary>
      <Problems problems={file.problems} />
    </details>
  {/if}
</Card>
