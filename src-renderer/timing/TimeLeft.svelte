<script lang="ts">
  import { t } from '../locales/current.svelte.ts';

  interface Props {
    seconds: number;
  }

  const { seconds }: Props = $props();
</script>

<p role="timer" aria-label={t().frame.timeLeft}>{t().frame.timeLeft} <strong>{seconds}</strong></p>

<style>
  p {
    color: var(--text-quiet);
    font-size: var(--type-large);
    line-height: 1.1;
  }

  strong {
    display: inline-block;
    min-width: 1.3em;
    color: var(--accent);
    font-size: 3.2rem;
    font-variant-numeric: tabular-nums;
    vertical-align: middle;
  }
</style>
