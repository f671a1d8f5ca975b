<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../../src-main/players/players.ts';
  import { Action } from '../client/action.svelte.ts';
  import { call } from '../client/call.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { playing } from './playing.svelte.ts';

  interface Props {
    player: Player;
    onsaved: () => Promise<void>;
    onclose: () => void;
  }

  const { player, onsaved, onclose }: Props = $props();
  const action = new Action();
  let name = $state(untrack(() => player.name));

  const save = (close: () => void): Promise<void> =>
    action.run(async () => {
      await call('players.rename', { playerId: player.id, name });
      if (playing.id === player.id) playing.become({ id: player.id, name });
      await onsaved();
      close();
    });
</script>

<Dialog title={t().players.renameTitle(player.name)} {onclose}>
  {#snippet children(close)}
    <TextBox label={t().players.name} bind:value={name} maxlength={60} onenter={() => save(close)} />
    <FailureNotice failure={action.failure} />
    <div class="row ends">
      <Button onclick={close}>{t().frame.cancel}</Button>
      <Button kind="primary" onclick={() => save(close)}>{t().frame.save}</Button>
    </div>
  {/snippet}
</Dialog>
