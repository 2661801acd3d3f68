<script lang="ts">
  import type { Remarks } from '../../app/api/experiments.ts';
  import NoticeList from '../shared/NoticeList.svelte';
  import { counted } from '../shared/wording.ts';

  const { warnings, notices }: Remarks = $props();
</script>

{#each warnings as warning, index (index)}<p class="callout warning">{warning}</p>{/each}
{#if notices.length > 0}
  <details>
    <summary class="soft">{counted(notices.length, 'note')} on the files that were read</summary>
    <NoticeList {notices} />
  </details>
{/if}
