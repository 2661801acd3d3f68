<!-- @component An import's repairs, by what they bear on, the weightiest first. -->
<script lang="ts">
  import type { Notice } from '../../app/model/refusal.ts';
  import { byWeight, groupOf, NOTICE_GROUPS } from '../../app/reports/notice-groups.ts';
  import NoticeList from '../shared/NoticeList.svelte';
  import { counted } from '../shared/wording.ts';

  const { repairs }: { repairs: Notice[] } = $props();

  /** More repairs than this start folded. */
  const FEW = 4;
  const groups = $derived(Map.groupBy(repairs.toSorted(byWeight), groupOf));
</script>

<p><strong>{counted(repairs.length, 'repair')}</strong> <span class="soft">· your files were not changed</span></p>
{#each groups as [group, notices] (group)}
  <details open={repairs.length <= FEW}>
    <summary>{NOTICE_GROUPS[group]} <span class="tag">{notices.length}</span></summary>
    <NoticeList {notices} />
  </details>
{/each}

<style>
  strong {
    font-weight: 600;
  }
  summary {
    font-weight: 500;
    cursor: pointer;
  }
  details[open] summary {
    margin-bottom: var(--space-3);
  }
</style>
