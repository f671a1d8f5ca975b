<script lang="ts">
  import type { DifferencePart } from '../../src-main/text/difference.ts';
  import { t } from '../locales/current.svelte.ts';

  interface Props {
    parts: DifferencePart[];
    expectedLabel: string;
    typedLabel: string;
  }

  const { parts, expectedLabel, typedLabel }: Props = $props();

  /** One side's text, as stretches that each end in a mark. */
  function stretches(marks: 'missing' | 'extra'): { same: string; marked: string }[] {
    const found = [];
    let same = '';
    for (const { kind, text } of parts) {
      if (kind === 'same') same += text;
      if (kind !== marks) continue;
      found.push({ same, marked: text });
      same = '';
    }
    return [...found, { same, marked: '' }];
  }
</script>

<dl>
  <dt class="quiet">{typedLabel}</dt>
  <dd dir="auto">
    {#each stretches('extra') as { same, marked }, index (index)}{same}{#if marked}<del>
          {marked}
        </del>{/if}{/each}
  </dd>
  <dt class="quiet">{expectedLabel}</dt>
  <dd dir="auto">
    {#each stretches('missing') as { same, marked }, index (index)}{same}{#if marked}<ins>
          {marked}
        </ins>{/if}{/each}
  </dd>
</dl>
{#if parts.some(({ kind }) => kind !== 'same')}<p class="quiet small">{t().quiz.differenceKey}</p>{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.1rem var(--gap);
    text-align: start;
  }

  @container (max-width: 44rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  dt {
    font-size: 1rem;
  }

  dd {
    justify-self: start;
    max-width: 100%;
    font-size: 1.15em;
    letter-spacing: 0.05em;
    white-space: pre-wrap;
  }

  ins,
  del {
    border-radius: 0.15em;
    color: var(--on-accent);
    font-weight: 700;
    text-decoration-thickness: 0.08em;
  }

  ins {
    background: var(--right);
  }

  del {
    background: var(--wrong);
  }
</style>
