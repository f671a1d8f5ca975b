<script lang="ts">
  import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    tone: 'right' | 'wrong' | 'caution' | 'info';
    role?: 'alert' | 'status';
    children: Snippet;
  }

  const { tone, role, children }: Props = $props();
  const icon = $derived({ right: CircleCheck, wrong: CircleX, caution: TriangleAlert, info: Info }[tone]);
</script>

<div class="notice {tone}" {role}>
  <Icon {icon} />
  <div class="stack tight">{@render children()}</div>
</div>

<style>
  .notice {
    --tone: var(--accent);
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6em;
    padding: 0.6em 0.8em;
    border-radius: var(--radius);
    border: 1px solid color-mix(in srgb, var(--tone) 30%, transparent);
    background: var(--accent-surface);
    text-align: start;
  }

  .notice > :global(svg) {
    margin-top: 0.12em;
    color: var(--tone);
  }

  .right {
    --tone: var(--right);
    background: var(--right-surface);
  }

  .wrong {
    --tone: var(--wrong);
    background: var(--wrong-surface);
  }

  .caution {
    --tone: var(--caution);
    background: var(--caution-surface);
  }
</style>
