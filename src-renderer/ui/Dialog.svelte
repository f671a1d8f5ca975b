<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet<[close: () => void]>;
  }

  const { title, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement | undefined;

  $effect(() => dialog?.showModal());
</script>

<!-- Closing through the element gives the focus back to where it was. -->
<dialog bind:this={dialog} aria-label={title} {onclose}>
  <div class="stack">
    <h2>{title}</h2>
    {@render children(() => dialog?.close())}
  </div>
</dialog>

<style>
  dialog {
    width: min(34rem, 92vw);
    margin: 8vh auto auto;
    max-height: 86vh;
    padding: var(--gap-large);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.6);
    background: var(--surface);
    color: var(--text);
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }
</style>
