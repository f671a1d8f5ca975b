<script lang="ts">
  import { t } from '../locales/current.svelte.ts';
  import Card from '../ui/Card.svelte';
  import { commandNames } from './commands.ts';
</script>

<Card title={t().quiz.commands}>
  <table>
    <tbody>
      {#each commandNames as name (name)}
        <tr><th scope="row">{name}</th><td>{t().quiz.help[name]}</td></tr>
      {/each}
    </tbody>
  </table>
  <p class="quiet small">{t().quiz.helpKeys}</p>
</Card>
