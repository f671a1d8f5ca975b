<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isEnter } from './keys.ts';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    onenter?: () => void;
  }

  let { label, value = $bindable(), onenter, onkeydown, ...rest }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement | undefined;

  export function focus(): void {
    input?.focus();
  }

  /** Types a character at the caret. */
  export function insert(text: string): void {
    if (!input) return;
    input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    value = input.value;
    input.focus();
  }
</script>

<div>
  <label for={id}>{label}</label>
  <input
    bind:this={input}
    bind:value
    {id}
    type="text"
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    onkeydown={(event) => {
      onkeydown?.(event);
      if (!onenter || !isEnter(event) || event.defaultPrevented) return;
      // Otherwise the same press would click whichever button takes the focus next.
      event.preventDefault();
      onenter();
    }}
    {...rest}
  />
</div>

<style>
  div {
    display: grid;
    flex: 1 1 12rem;
    align-content: start;
    gap: 0.2rem;
    min-width: 0;
  }

  :global(.stack) > div {
    flex: none;
  }

  label {
    font-weight: 700;
  }

  input {
    width: 100%;
  }
</style>
