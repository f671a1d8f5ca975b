<script lang="ts">
  import type { Verdict } from '../../../src-main/text/marking.ts';

  interface Props {
    verdicts: (Verdict | null)[];
    questions: string[];
    label: string;
  }

  // One path for each verdict: a class's grid has 6,000 squares, too many to be elements.
  const SIDE = 20;
  const square = 'm1 1h17v17h-17z';
  const signs: Record<string, string | undefined> = {
    right: 'm5 10l3 4l6 -8',
    close: 'm4 11q3 -5 5.5 -1.5t5.5 -1.5',
    wrong: 'm6 6l7 7m0 -7l-7 7',
  };

  const { verdicts, questions, label }: Props = $props();
  const isDense = $derived(verdicts.length > 50);
  const across = $derived(Math.min(verdicts.length || 1, isDense ? 67 : 25));
  const down = $derived(Math.ceil(verdicts.length / across));
  // As text, so that a row whose verdicts are the same is not drawn again.
  const written = $derived(verdicts.join());
  const corners = $derived.by(() => {
    const byVerdict: Record<string, string[]> = {};
    const width = across;
    written
      .split(',')
      .forEach((verdict, at) =>
        (byVerdict[verdict] ??= []).push(`M${(at % width) * SIDE} ${Math.floor(at / width) * SIDE}`),
      );
    return Object.entries(byVerdict);
  });
  let pointedAt = $state<string>();

  function onpointermove(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const count = (distance: number): number => Math.floor((distance * across) / width);
    pointedAt = questions[count(event.clientY - top) * across + count(event.clientX - left)];
  }
</script>

<div title={pointedAt}>
  <svg
    role="img"
    aria-label={label}
    viewBox="0 0 {across * SIDE} {down * SIDE}"
    style:max-width="{across * (isDense ? 0.75 : 1.5)}rem"
    {onpointermove}
  >
    {#each corners as [verdict, moves] (verdict)}
      <path class={verdict} d={[...moves, ''].join(square)} />
      {#if verdict}<path class="sign" d={[...moves, ''].join(signs[verdict])} />{/if}
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    margin-block: 0.15rem;
    width: 100%;
    fill: var(--line);
  }
  .right {
    fill: var(--right);
  }
  .close {
    fill: var(--caution);
  }
  .wrong {
    fill: var(--wrong);
  }
  .sign {
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 2;
  }
</style>
