<script lang="ts">
  import { onMount } from 'svelte';
  import { Action } from '../client/action.svelte.ts';
  import { call, desktop, whenTeacherIsNeeded } from '../client/call.svelte.ts';
  import { app } from '../frame/app-state.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FailureNotice from '../ui/FailureNotice.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { classState } from './status.svelte.ts';

  const AWAKE_EVERY_MS = 30_000;

  const action = new Action();
  const words = $derived(t().classroom);
  let secret = $state('');
  let awakeAt = 0;

  const unlock = (close: () => void): Promise<void> =>
    action.run(async () => {
      await call('class.unlock', { secret });
      await classState.refresh();
      close();
    });

  function onclose(): void {
    secret = '';
    action.failure = null;
    classState.answerUnlock?.(classState.isTeacher);
  }

  function stayAwake(): void {
    if (!classState.isTeacher || performance.now() - awakeAt < AWAKE_EVERY_MS) return;
    awakeAt = performance.now();
    void call('class.stayAwake', {});
  }

  function onbeforeunload(event: BeforeUnloadEvent): void {
    // The desktop window asks by itself.
    if (!desktop && !app.hasFinished && classState.waiting > 0 && classState.trouble) event.preventDefault();
  }

  whenTeacherIsNeeded(() => classState.askForTeacher());
  onMount(() => classState.watch());
</script>

<svelte:window {onbeforeunload} onpointerdown={stayAwake} onkeyup={stayAwake} />

{#if classState.answerUnlock}
  <Dialog title={words.teacher} {onclose}>
    {#snippet children(close)}
      <TextBox
        label={words.password}
        type="password"
        bind:value={secret}
        maxlength={200}
        onenter={() => unlock(close)}
      />
      <p class="quiet small">{words.orRecovery}</p>
      <FailureNotice failure={action.failure} />
      <div class="row ends">
        <Button onclick={close}>{t().frame.cancel}</Button>
        <Button kind="primary" onclick={() => unlock(close)}>{words.unlock}</Button>
      </div>
    {/snippet}
  </Dialog>
{/if}
