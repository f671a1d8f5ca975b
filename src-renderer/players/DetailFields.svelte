<script lang="ts" module>
  import type { Player } from '../../src-main/players/players.ts';

  type Details = Omit<Player, 'id' | 'isPupil'>;

  export const detailsOf = ({ name, gender, age, groupLabel }: Details): Details => ({
    name,
    gender,
    age,
    groupLabel,
  });
</script>

<script lang="ts">
  import { t } from '../locales/current.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import { entriesOf } from '../ui/entries.ts';
  import NumberBox from '../ui/NumberBox.svelte';
  import TextBox from '../ui/TextBox.svelte';

  interface Props {
    details: Details;
  }

  let { details = $bindable() }: Props = $props();
  const words = $derived(t().players);
</script>

<TextBox label={words.name} bind:value={details.name} required maxlength={60} />
<div class="row fields">
  <Choice label={words.gender} bind:value={details.gender} options={entriesOf(words.genders)} />
  <NumberBox label={words.age} bind:value={details.age} min={1} max={120} />
  <TextBox label={words.group} bind:value={details.groupLabel} maxlength={60} />
</div>
<p class="quiet small">{words.optional}</p>
