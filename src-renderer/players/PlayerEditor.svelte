<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../../src-main/players/players.ts';
  import { Action } from '../client/action.svelte.ts';
  import { call } from '../client/call.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { entriesOf } from '../ui/entries.ts';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import NumberBox from '../ui/NumberBox.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { playing } from './playing.svelte.ts';

  interface Props {
    player: Player;
    onsaved: () => Promise<void>;
    onclose: () => void;
  }

  const { player, onsaved, onclose }: Props = $props();
  const action = new Action();
  const words = $derived(t().players);
  let { name, gender, age, groupLabel } = $state(untrack(() => ({ ...player })));

  function save(event: SubmitEvent, close: () => void): void {
    event.preventDefault();
    void action.run(async () => {
      const saved = await call('players.update', { id: player.id, name, gender, age, groupLabel });
      if (playing.id === saved.id) playing.become(saved);
      await onsaved();
      close();
    });
  }
</script>

<Dialog title={words.editTitle(player.name)} {onclose}>
  {#snippet children(close)}
    <form class="stack" onsubmit={(event) => save(event, close)}>
      <TextBox label={words.name} bind:value={name} maxlength={60} />
      <div class="row fields">
        <Choice label={words.gender} bind:value={gender} options={entriesOf(words.genders)} />
        <NumberBox label={words.age} bind:value={age} min={1} max={120} />
        <TextBox label={words.group} bind:value={groupLabel} maxlength={60} />
      </div>
      <p class="quiet small">{words.optional}</p>
      <FailureNotice failure={action.failure} />
      <div class="row ends">
        <Button onclick={close}>{t().frame.cancel}</Button>
        <Button kind="primary" type="submit">{t().frame.save}</Button>
      </div>
    </form>
  {/snippet}
</Dialog>
