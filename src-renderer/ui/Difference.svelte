<script lang="ts">
  import type { DifferencePart } from '../../src-main/text/difference.ts';
  import { t } from '../locales/current.svelte.ts';

  interface Props {
    parts: DifferencePart[];
    expectedLabel: string;
    typedLabel: string;
  }

  const { parts, expectedLabel, typedLabel }: Props = $props();
</script>

{#snippet line(label: string, kind: 'missing' | 'extra')}
  <dt class="quiet">{label}</dt>
  <dd dir="auto">
    {#each parts as part, index (index)}
      {#if part.kind === 'same'}{part.text}{:else if part.kind === kind}
        <svelte:element this={kind === 'missing' ? 'ins' : 'del'}>{part.text}</svelte:element>
      {/if}
    {/each}
  </dd>
{/snippet}

<dl>
  {@render line(typedLabel, 'extra')}
  {@render line(expectedLabel, 'missing')}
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
