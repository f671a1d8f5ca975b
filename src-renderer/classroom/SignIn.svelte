<script lang="ts">
  import type { Player } from '../../src-main/players/players.ts';
  import { Action } from '../client/action.svelte.ts';
  import { call } from '../client/call.svelte.ts';
  import { app } from '../frame/app-state.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import { playing } from '../players/playing.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { classState } from './status.svelte.ts';

  interface Props {
    pupil: Player;
    onclose: () => void;
  }

  const { pupil, onclose }: Props = $props();
  const action = new Action();
  const words = $derived(t().classroom);
  let passcode = $state('');

  const signIn = (): Promise<void> =>
    action.run(async () => {
      await call('class.signIn', { playerId: pupil.id, passcode });
      await classState.refresh();
      playing.become(pupil);
      app.goTo('class');
      onclose();
    });
</script>

<Dialog title={words.signInAs(pupil.name)} {onclose}>
  {#snippet children(close)}
    <TextBox label={words.passcode} bind:value={passcode} maxlength={200} onenter={signIn} />
    <p class="quiet">{words.passcodeHint}</p>
    <FailureNotice failure={action.failure} />
    <div class="row ends">
      <Button onclick={close}>{t().frame.cancel}</Button>
      <Button kind="primary" onclick={signIn}>{words.signIn}</Button>
    </div>
  {/snippet}
</Dialog>
