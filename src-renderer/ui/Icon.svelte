<script lang="ts">
  import { createElement, type IconNode } from 'lucide';

  interface Props {
    icon: IconNode;
    /** Only for an icon that says something which no text beside it does. */
    label?: string;
  }

  const { icon, label }: Props = $props();
</script>

<!-- Lucide's own Svelte components take several times as long to mount. -->
<svg
  viewBox="0 0 24 24"
  role="img"
  aria-label={label}
  aria-hidden={!label}
  {@attach (svg: SVGSVGElement) => svg.replaceChildren(...createElement(icon).children)}
></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
