<script lang="ts">
  import { commands, keyLabel } from '../shared/commands.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const listed = $derived(commands.all.filter(({ keys, hidden }) => keys?.length && !hidden));
</script>

<Dialog title="Keys" width={940} {onclose}>
  <div class="groups">
    {#each Map.groupBy(listed, ({ group }) => group) as [group, members] (group)}
      <section>
        <h3 class="eyebrow">{group}</h3>
        {#each members as { id, title, keys } (id)}
          <p class="row">
            <span class="grow">{title}</span>
            {#each keys ?? [] as key (key)}<kbd>{keyLabel(key)}</kbd>{/each}
          </p>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 3;
    column-gap: var(--space-6);
  }
  section {
    margin-bottom: var(--space-4);
    break-inside: avoid;
  }
  p {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
