<script lang="ts">
  import type { MarkedAnswer } from '../../src-main/quiz/run.ts';
  import { t } from '../locales/current.svelte.ts';
  import Difference from '../ui/Difference.svelte';
  import Notice from '../ui/Notice.svelte';

  interface Props {
    marked: MarkedAnswer;
  }

  const { marked }: Props = $props();
  const words = $derived(t().quiz);
</script>

<Notice tone={marked.verdict === 'close' ? 'caution' : marked.verdict}>
  {#if marked.verdict === 'right'}
    <p><strong>{words.wellDone(marked.correct)}</strong></p>
    {#if marked.mistake}<p>{words.written(marked.answer)}</p>{/if}
  {:else}
    <p><strong>{words.wrong(marked.prompt, marked.answer)}</strong></p>
    {#if marked.mistake && marked.difference}
      <p>{words.close[marked.mistake]}</p>
      <Difference parts={marked.difference} expectedLabel={words.rightAnswer} typedLabel={words.youTyped} />
    {:else if marked.typed.trim() !== ''}
      <p><span class="quiet">{words.youTyped}</span> <bdi>{marked.typed}</bdi></p>
    {/if}
  {/if}
</Notice>
