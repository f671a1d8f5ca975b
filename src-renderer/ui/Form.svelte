<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Action } from '../client/action.svelte.ts';
  import Button from './Button.svelte';
  import FailureNotice from './FailureNotice.svelte';

  interface Props {
    submitLabel: string;
    onsubmit: () => Promise<unknown>;
    children: Snippet;
    otherButtons?: Snippet;
  }

  const { submitLabel, onsubmit, children, otherButtons }: Props = $props();
  const action = new Action();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void action.run(onsubmit);
  }
</script>

<form class="stack tight" onsubmit={submit}>
  {@render children()}
  <FailureNotice failure={action.failure} />
  <div class="row">
    <Button kind="primary" type="submit">{submitLabel}</Button>
    {@render otherButtons?.()}
    {#if action.isBusy}<progress aria-label={submitLabel}></progress>{/if}
  </div>
</form>
