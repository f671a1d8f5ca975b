<script lang="ts">
  import { Trash, TriangleAlert } from 'lucide';
  import { Virtualizer } from 'virtua/svelte';
  import { t } from '../locales/current.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Cell from './Cell.svelte';
  import type { Grid } from './grid.svelte.ts';

  interface Props {
    grid: Grid;
    warnings: Map<number, string>;
  }

  const { grid, warnings }: Props = $props();
  const words = $derived(t().library);
  // Two empty rows, so that there is already one to move to while the first is being saved.
  const rows = $derived(grid.positions.concat(grid.newPosition, grid.newPosition + 1));
  let scroller: HTMLElement;
  let list: Virtualizer<number>;

  function focusCell(index: number, column: number): void {
    const find = (): HTMLElement | null => scroller.querySelector(`[data-cell="${rows[index]}:${column}"]`);
    if (find()) find()?.focus();
    else void grid.settled().then(() => requestAnimationFrame(() => find()?.focus()));
  }
</script>

<div class="sheet small" bind:this={scroller}>
  <div class="line head quiet" aria-hidden="true">
    <span></span>{#each words.columns as name (name)}<strong>{name}</strong>{/each}
  </div>
  <Virtualizer
    bind:this={list}
    data={rows}
    getKey={(position) => position}
    itemSize={32}
    bufferSize={100}
    onscroll={(offset) => grid.scrollTo(list.findItemIndex(offset))}
  >
    {#snippet children(position, index)}
      {const warning = $derived(warnings.get(position))}
      <div class={['line', { warning }]}>
        <span class="quiet number" title={warning}>
          {#if warning}<Icon icon={TriangleAlert} label={warning} />{/if}
          {index + 1}
        </span>
        {#each words.columns as name, column (column)}
          <Cell
            {grid}
            {position}
            {column}
            label={words.cell(name, index + 1)}
            onmove={(step, toFirst) => focusCell(index + step, toFirst ? 0 : column)}
          />
        {/each}
        {#if position < grid.newPosition}
          <button
            type="button"
            aria-label={words.deleteRow(index + 1)}
            onclick={() => grid.deleteRow(position)}
          >
            <Icon icon={Trash} />
          </button>
        {/if}
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .sheet {
    flex: 1 1 0;
    min-height: 12rem;
    overflow-y: auto;
    border: 1px solid var(--control-line);
    border-radius: var(--radius);
    background: var(--surface);
    contain: strict;
    scroll-padding-block: 4.5rem 2.5rem;
  }

  .line {
    display: grid;
    grid-template-columns: 3.8rem minmax(0, 5fr) minmax(0, 4fr) repeat(2, minmax(0, 3fr)) minmax(0, 2fr) 2rem;
    border-bottom: 1px solid var(--line);
  }

  .head {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--surface);
  }

  span,
  strong {
    padding: 0.3rem 0.45rem;
  }
  span {
    white-space: nowrap;
  }

  .warning {
    background: var(--caution-surface);
  }

  button {
    border: 0;
    background: none;
    color: var(--text-quiet);
    outline-offset: -3px;
    cursor: pointer;
  }
</style>
