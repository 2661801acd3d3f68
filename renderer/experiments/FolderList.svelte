<!-- @component A field that collects folders. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { call } from '../shared/api.svelte.ts';
  import { fileNameOf } from '../shared/wording.ts';

  let { label, folders = $bindable() }: { label: string; folders: ChosenPath[] } = $props();

  const without = ({ chosenPath }: ChosenPath): ChosenPath[] =>
    folders.filter((other) => other.chosenPath !== chosenPath);

  async function add(): Promise<void> {
    const [folder] = await call('shell.choose', { what: 'folder', title: label });
    if (folder) folders = [...without(folder), folder];
  }
</script>

<div class="field" role="group" aria-label={label}>
  <span>{label}</span>
  <div class="row">
    {#each folders as folder (folder.chosenPath)}
      {const name = $derived(fileNameOf(folder.chosenPath))}
      <button type="button" class="button" aria-label="Remove {name}" onclick={() => (folders = without(folder))}>
        {name}<X size={14} />
      </button>
    {/each}
    <button type="button" class="button" onclick={add}>Add a folder…</button>
  </div>
</div>
