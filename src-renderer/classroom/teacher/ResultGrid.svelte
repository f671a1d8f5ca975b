<script lang="ts">
  import type { Overview } from '../../../src-main/classroom/teacher/overview.ts';
  import { t } from '../../locales/current.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import History from './History.svelte';
  import Squares from './Squares.svelte';

  interface Props {
    overview: Overview;
    hidesNames: boolean;
  }

  const { overview, hidesNames }: Props = $props();
  const words = $derived(t().classroom);
  // Hidden names are also out of the register's order, which would give them away.
  const rows = $derived(
    hidesNames
      ? overview.rows
          .toSorted((a, b) => a.uuid.localeCompare(b.uuid))
          .map((row, index) => ({ ...row, name: words.pupilNumber(index + 1) }))
      : overview.rows,
  );
  const notStarted = $derived(rows.filter(({ answered }) => answered === 0));
  let openUuid = $state<string>();
  const opened = $derived(rows.find(({ uuid }) => uuid === openUuid));
</script>

<Card>
  {#if notStarted.length > 0}<p>
      <strong>{words.notStarted}</strong>
      {notStarted.map(({ name }) => name).join(', ')}
    </p>{/if}
  <table aria-label={words.gridLabel}>
    <thead>
      <tr><th>{words.pupil}</th><th class="number">{words.right}</th><th>{words.questions}</th></tr>
    </thead>
    <tbody>
      {#each rows as row (row.uuid)}
        <tr>
          <th scope="row"><Button kind="quiet" onclick={() => (openUuid = row.uuid)}>{row.name}</Button></th>
          <td class="number">{row.rightLatest}/{row.answered}</td>
          <td class="cells">
            <Squares
              verdicts={row.cells}
              questions={overview.columns}
              label={words.cellsLabel(row.rightLatest, row.answered)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet small">{words.gridKey}</p>
</Card>

{#if opened}
  {const { uuid, name, cells } = $derived(opened)}
  {const missed = $derived(overview.columns.filter((_, at) => cells[at] && cells[at] !== 'right'))}
  <History {uuid} {name} {missed} onclose={() => (openUuid = undefined)} />
{/if}

<style>
  tbody th,
  td {
    padding-block: 0.1rem;
    white-space: nowrap;
  }

  tbody th {
    padding-inline: 0;
  }

  .cells {
    width: 100%;
  }
</style>
