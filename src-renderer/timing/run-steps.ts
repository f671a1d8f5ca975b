import { flushSync } from 'svelte';
import { Steps } from './steps.ts';

/** Calls `show` on every frame up to the one that ends the last step, and paints its changes in that frame. */
export function runSteps(durations: number[], show: (steps: Steps) => void): () => void {
  const steps = new Steps(durations);
  let request = requestAnimationFrame(function onFrame(time) {
    steps.onFrame(time);
    if (!steps.isOver) request = requestAnimationFrame(onFrame);
    flushSync(() => show(steps));
  });
  return () => cancelAnimationFrame(request);
}
