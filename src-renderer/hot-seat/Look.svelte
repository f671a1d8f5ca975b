<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../locales/current.svelte.ts';
  import FocusWatch from '../timing/FocusWatch.svelte';
  import { runSteps } from '../timing/run-steps.ts';
  import TimeLeft from '../timing/TimeLeft.svelte';
  import Passage from './Passage.svelte';
  import Step from './Step.svelte';

  interface Props {
    /** Null when the look was cut short by a reload or a restart. */
    passage: string | null;
    seconds: number;
    onend: () => void;
  }

  const { passage, seconds, onend }: Props = $props();
  let secondsLeft = $state<number>();
  let stop = (): void => undefined;

  /** Hides at once, without waiting for the main process. */
  function end(): void {
    stop();
    secondsLeft = 0;
    onend();
  }

  onMount(() => {
    if (passage === null) return end();
    stop = runSteps([seconds * 1000], ({ isOver, remainingMs }) => {
      secondsLeft = Math.ceil(remainingMs / 1000);
      if (isOver) end();
    });
    return stop;
  });
</script>

<FocusWatch onlost={end} />

<Step nextLabel={t().hotSeat.gotIt} onnext={end}>
  <TimeLeft seconds={secondsLeft ?? seconds} />
  {#if secondsLeft && passage}<Passage text={passage} />{/if}
</Step>
