<script lang="ts">
  import { onMount } from 'svelte';
  import { runSteps } from './run-steps.ts';
  import TimeLeft from './TimeLeft.svelte';

  interface Props {
    seconds: number;
    onend: () => void;
  }

  const { seconds, onend }: Props = $props();
  let secondsLeft = $state<number>();

  onMount(() =>
    runSteps([seconds * 1000], ({ isOver, remainingMs }) => {
      secondsLeft = Math.ceil(remainingMs / 1000);
      if (isOver) onend();
    }),
  );
</script>

<TimeLeft seconds={secondsLeft ?? seconds} />
