<script lang="ts">
  import type { Bank } from '../../src-main/banks/banks.ts';
  import { t } from '../locales/current.svelte.ts';
  import { takeFocus } from '../ui/keys.ts';

  interface Props {
    banks: Bank[];
    chosenId?: number;
    onchoose: (bank: Bank) => void;
    takesFocus?: boolean;
  }

  // The latest ones. The Banks screen has them all.
  const MOST_SHOWN = 18;

  const { banks, chosenId, onchoose, takesFocus = false }: Props = $props();
</script>

<h2>{t().banks.pick}</h2>
<div>
  {#each banks.slice(0, MOST_SHOWN) as bank, index (bank.id)}
    <button
      type="button"
      aria-pressed={bank.id === chosenId}
      onclick={() => onchoose(bank)}
      {@attach takesFocus && index === 0 && takeFocus}
    >
      <strong dir="auto">{bank.title}</strong>
      <span class="quiet small">
        {[bank.classVersion ? t().classroom.handedOut : bank.fileName, t().banks.size(bank.size)]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: var(--gap-small);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    padding: 0.7rem var(--gap);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: start;
    cursor: pointer;
  }

  button:hover,
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-surface);
  }
</style>
