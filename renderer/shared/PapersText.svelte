<!-- @component Whether what is to be published holds the papers' text, and which of them have no known licence. -->
<script lang="ts">
  import { licenceWarnings } from '../../app/reports/licence-text.ts';

  let { text = $bindable(), unlicensed }: { text: boolean; unlicensed: string[] } = $props();
</script>

<label class="row"><input type="checkbox" bind:checked={text} /> Include the papers' text</label>
{#each licenceWarnings(unlicensed) as warning (warning)}<p class="callout warning">{warning}</p>{/each}
{#if !text}<p class="soft">Only the citances are quoted. Whoever has the papers can restore the rest.</p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
