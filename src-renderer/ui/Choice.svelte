<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: (readonly [Value, string])[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}><strong>{label}</strong></label>
  <select {id} bind:value>
    {#each options as [option, text], index (index)}<option value={option}>{text}</option>{/each}
  </select>
</div>
