<script lang="ts" generics="Key extends string">
  import Button from './Button.svelte';
  import { entriesOf } from './entries.ts';

  interface Props {
    labels: Record<Key, string>;
    value: Key;
  }

  let { labels, value = $bindable() }: Props = $props();
</script>

<div class="row">
  {#each entriesOf(labels) as [key, label] (key)}
    <Button
      kind={value === key ? 'primary' : 'plain'}
      aria-pressed={value === key}
      onclick={() => (value = key)}
    >
      {label}
    </Button>
  {/each}
</div>
