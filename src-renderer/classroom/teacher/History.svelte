<script lang="ts">
  import { call } from '../../client/call.svelte.ts';
  import { query } from '../../client/query.svelte.ts';
  import { formatTime, t } from '../../locales/current.svelte.ts';
  import DataTable from '../../ui/DataTable.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    uuid: string;
    name: string;
    /** The grid's questions whose latest answer is not right. */
    missed: string[];
    onclose: () => void;
  }

  const { uuid, name, missed, onclose }: Props = $props();
  const history = query(() => call('teacher.history', { uuid }));
  const { screens } = $derived(t().frame);
  const rows = $derived([
    ...(history.value?.runs ?? []).map(({ time, bankTitle, activity, right, asked }) => [
      `${screens[activity === 'quiz' ? 'question-master' : 'study']}: ${bankTitle}`,
      formatTime(time),
      `${right}/${asked}`,
    ]),
    ...(history.value?.wordGames ?? []).map(({ time, score, count }) => [
      screens['word-flash'],
      formatTime(time),
      `${score}/${count}`,
    ]),
  ]);
</script>

<Dialog title={t().classroom.history(name)} {onclose}>
  {#if missed.length > 0}
    <details open={missed.length <= 5}>
      <summary>{t().classroom.stillMissed(missed.length)}</summary>
      {#each missed as text, index (index)}
        <p dir="auto">{text}</p>
      {/each}
    </details>
  {/if}
  {#if rows.length > 0}
    <DataTable head={[t().frame.navigation, t().quiz.when, t().classroom.right]} {rows} />
  {:else if history.value}
    <p class="quiet">{t().classroom.noHistory}</p>
  {/if}
</Dialog>
