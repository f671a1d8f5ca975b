<script lang="ts">
  import { Action } from '../client/action.svelte.ts';
  import { t } from '../locales/current.svelte.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import FailureNotice from './FailureNotice.svelte';

  interface Props {
    title: string;
    warning: string;
    confirmLabel: string;
    onconfirm: () => Promise<unknown>;
    onclose: () => void;
  }

  const { title, warning, confirmLabel, onconfirm, onclose }: Props = $props();
  const action = new Action();
</script>

<Dialog {title} {onclose}>
  {#snippet children(close)}
    <p>{warning}</p>
    <FailureNotice failure={action.failure} />
    <div class="row ends">
      <Button onclick={close}>{t().frame.cancel}</Button>
      <Button kind="danger" onclick={() => action.run(() => onconfirm().then(close))}>{confirmLabel}</Button>
    </div>
  {/snippet}
</Dialog>
