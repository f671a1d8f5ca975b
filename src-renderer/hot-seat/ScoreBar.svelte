<script lang="ts">
  import type { GameView } from '../../src-main/hot-seat/view.ts';
  import { t } from '../locales/current.svelte.ts';

  interface Props {
    game: GameView;
    activeSeat: number | null;
  }

  const { game, activeSeat }: Props = $props();
  const words = $derived(t().hotSeat);
</script>

<div class="bar" role="group" aria-label={words.points}>
  {#each game.names as name, seat (seat)}
    <p data-seat={seat} class={{ active: seat === activeSeat }}>
      <strong dir="auto">{name}</strong>
      {#if game.step !== 'over'}<span>{words.roles[seat === game.setter ? 'setter' : 'recaller']}</span>{/if}
      <b>{game.points[seat]}</b>
    </p>
  {/each}
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--gap);
  }

  p {
    display: flex;
    align-items: baseline;
    gap: var(--gap-small);
    padding: 0.2rem var(--gap);
    border: 3px solid var(--accent);
    border-radius: var(--gap);
    background: var(--surface);
    color: var(--accent);
  }

  .active {
    background: var(--accent);
    color: var(--on-accent);
  }

  strong {
    overflow: hidden;
    font-size: var(--type-title);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    margin-inline-start: auto;
    font-size: 3rem;
    line-height: 1.15;
  }
</style>
