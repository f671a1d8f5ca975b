<script lang="ts">
  import Graph, { type Captions } from './Graph.svelte';
  import { colourOf, namedAxis, upAxis } from './layout.ts';

  interface Props extends Captions {
    xLabel: string;
    yLabel: string;
    bars: [name: string, value: number][];
  }

  const { xLabel, yLabel, bars, ...captions }: Props = $props();
  const x = $derived(
    namedAxis(
      xLabel,
      bars.map(([name]) => name),
    ),
  );
  const y = $derived(upAxis(yLabel, Math.max(...bars.map(([, value]) => value))));
  const width = $derived(0.85 * (x.scale(1) - x.scale(0)));
</script>

<Graph {x} {y} table={{ head: [xLabel, yLabel], rows: bars }} {...captions}>
  {#each bars as [, value], index (index)}
    <rect
      x={x.scale(index) - width / 2}
      y={y.scale(value)}
      {width}
      height={y.scale(0) - y.scale(value)}
      fill={colourOf(1)}
    />
    <text x={x.scale(index)} y={y.scale(value) - 4} text-anchor="middle">{value || ''}</text>
  {/each}
</Graph>
