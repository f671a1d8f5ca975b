<script lang="ts">
  interface Props {
    head: string[];
    /** The first cell names the row; the others are figures. */
    rows: (string | number)[][];
    highlighted?: number;
  }

  const { head, rows, highlighted }: Props = $props();
</script>

<table>
  <thead>
    <tr>
      {#each head as text, column (column)}<th scope="col" class={{ number: column > 0 }}>{text}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [name, ...figures], row (row)}
      <tr aria-current={row === highlighted}>
        <th scope="row"><bdi>{name}</bdi></th>
        {#each figures as figure, column (column)}<td class="number">{figure}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
