<!-- @component The files that are left out, each with its reason and its cure. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Notice } from '../../app/model/refusal.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';

  const { notices, onremove }: { notices: Notice[]; onremove: (file: string) => void } = $props();
</script>

<section class="card" aria-labelledby="unusable-files">
  <h2 id="unusable-files">{counted(notices.length, 'file')} left out</h2>
  <ul>
    {#each notices as { file, place, message }, index (index)}
      <li class="row">
        <p class="grow">
          <strong title={file}>{fileNameOf(file)}</strong>{place && `, ${place}`}: <span class="soft">{message}</span>
        </p>
        <button class="button quiet icon" aria-label="Remove {fileNameOf(file)}" onclick={() => onremove(file)}>
          <X size={15} />
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    max-height: 220px;
    margin-top: var(--space-2);
    overflow: auto;
  }
  p {
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--danger);
    font-weight: 600;
  }
</style>
