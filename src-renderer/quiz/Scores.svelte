<script lang="ts">
  import { call } from '../client/call.svelte.ts';
  import { query } from '../client/query.svelte.ts';
  import { formatTime, t } from '../locales/current.svelte.ts';
  import { nameOf, playing } from '../players/playing.svelte.ts';
  import Card from '../ui/Card.svelte';

  interface Props {
    bankId: number;
  }

  interface Row {
    label: string;
    correct: number;
    wrong: number;
    isMine?: boolean;
  }

  const { bankId }: Props = $props();
  const scores = query(() => call('quiz.scores', { bankId, playerId: playing.id }));
  const words = $derived(t().quiz);
</script>

{#snippet table(heading: string, rows: Row[], whenEmpty: string)}
  {#if rows.length === 0}
    <p class="quiet">{whenEmpty}</p>
  {:else}
    <table>
      <thead>
        <tr>
          <th>{heading}</th><th class="number">{words.correct}</th><th class="number">{words.incorrect}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { label, correct, wrong, isMine }, index (index)}
          <tr aria-current={isMine}>
            <td><bdi>{label}</bdi></td>
            <td class="number">{correct}</td>
            <td class="number">{wrong}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
{/snippet}

{#if scores.value}
  {const best = $derived(
    scores.value.highScores.map(({ playerId: id, name, ...tally }) => ({
      ...tally,
      label: nameOf({ id, name }),
      isMine: id === playing.id,
    })),
  )}
  {const runs = $derived(scores.value.pastRuns.map((run) => ({ ...run, label: formatTime(run.time) })))}
  <div class="columns">
    <Card title={words.highScores}>{@render table(words.player, best, words.noHighScores)}</Card>
    <Card title={words.yourRuns}>{@render table(words.when, runs, words.noRuns)}</Card>
  </div>
{/if}
