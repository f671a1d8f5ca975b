<script lang="ts">
  import type { Overview } from '../../../src-main/classroom/teacher/overview.ts';
  import { t } from '../../locales/current.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import History from './History.svelte';

  interface Props {
    overview: Overview;
    hidesNames: boolean;
  }

  const signs = { right: '✓', close: '~', wrong: '✗' };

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
  let opened = $state.raw<{ uuid: string; name: string } | null>(null);
</script>

<Card>
  {#if notStarted.length > 0}<p>
      <strong>{words.notStarted}</strong>
      {notStarted.map(({ name }) => name).join(', ')}
    </p>{/if}
  <table aria-label={words.gridLabel}>
    <thead>
      <tr><th>{words.pupil}</th><th class="number">{words.right}</th><th>{t().library.questions}</th></tr>
    </thead>
    <tbody>
      {#each rows as row (row.uuid)}
        <tr>
          <th scope="row"><Button kind="quiet" onclick={() => (opened = row)}>{row.name}</Button></th>
          <td class="number">{row.rightLatest}/{row.answered}</td>
          <td class="cells">
            <div
              role="img"
              aria-label={words.cellsLabel(row.rightLatest, row.answered)}
              class={{ dense: overview.columns.length > 50 }}
            >
              {#each row.cells as verdict, column (column)}
                <span class={verdict} title={overview.columns[column]}>{verdict && signs[verdict]}</span>
              {/each}
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet small">{words.gridKey}</p>
</Card>

{#if opened}<History uuid={opened.uuid} name={opened.name} onclose={() => (opened = null)} />{/if}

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

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  .dense {
    gap: 1px;
    font-size: 0.5rem;
  }

  span {
    width: 1.3em;
    height: 1.3em;
    border-radius: 0.2em;
    background: var(--line);
    color: var(--on-accent);
    line-height: 1.3;
    text-align: center;
  }

  .right {
    background: var(--right);
  }

  .close {
    background: var(--caution);
  }

  .wrong {
    background: var(--wrong);
  }
</style>
