<script lang="ts">
  import { onMount } from 'svelte';
  import type { Terms } from '../../src-main/hot-seat/rules.ts';
  import { call } from '../client/call.svelte.ts';
  import { query } from '../client/query.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { entriesOf } from '../ui/entries.ts';
  import NumberBox from '../ui/NumberBox.svelte';
  import NameBox from './NameBox.svelte';
  import Records from './Records.svelte';

  interface Props {
    names: [string, string];
    terms: Terms;
    onnext: () => void;
  }

  let { names = $bindable(), terms = $bindable(), onnext }: Props = $props();
  const players = query(() => call('players.list', {}));
  const words = $derived(t().hotSeat);
  const highest: Partial<Terms> = { points: 99, longest: 2000 };
  let form: HTMLFormElement;
  let first: NameBox;
  let second: NameBox;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onnext();
  }

  onMount(() => first.focus());
</script>

<p>{words.welcome}</p>
<form class="stack" bind:this={form} {onsubmit}>
  <div class="columns">
    <NameBox
      bind:this={first}
      label={words.firstPlayer}
      bind:value={names[0]}
      known={players.value ?? []}
      onenter={() => second.focus()}
    />
    <NameBox
      bind:this={second}
      label={words.secondPlayer}
      bind:value={names[1]}
      known={players.value ?? []}
      onenter={() => form.requestSubmit()}
    />
  </div>
  <div class="row fields small" role="group" aria-label={words.changeTerms}>
    {#each entriesOf(words.terms) as [term, label] (term)}
      <NumberBox {label} bind:value={terms[term]} required min={1} max={highest[term] ?? 120} />
    {/each}
  </div>
  <div class="large"><Button kind="primary" type="submit">{t().frame.next}</Button></div>
</form>
<Records />
