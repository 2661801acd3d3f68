<!-- @component The runs of models from elsewhere that the project keeps, and what each is used for. -->
<script lang="ts">
  import { RUN_USES, type RunUse } from '../../app/api/proposals.ts';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import KeepRunDialog from '../shared/KeepRunDialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const USES: Record<RunUse, string> = {
    proposes: 'It proposes',
    weighed: 'The ranker weighs it',
    unused: 'Not in use',
  };

  const runs = liveQuery(
    () => call('runs.list', {}),
    ({ type }) => type === 'models' || type === 'changed',
  );
  let adding = $state.raw<ChosenPath>();
  let removing = $state<string>();

  async function choose(): Promise<void> {
    [adding] = await call('shell.choose', { what: 'file', title: 'Choose a file of rankings, or a ZIP of Task1' });
  }

  async function remove(name: string): Promise<void> {
    removing = undefined;
    await call('runs.remove', { name });
  }
</script>

<section class="card stack" aria-label="Runs from elsewhere">
  <header class="row">
    <h2 class="grow">Runs from elsewhere</h2>
    <button class="button" onclick={choose}>Add a run…</button>
  </header>
  <p class="soft">
    Any model's rankings can make the proposals. Or the listwise ranker weighs them beside its own features, and your
    corrections teach it how far to trust them. A run never counts as anyone's answers.
  </p>
  {#each runs.value ?? [] as { name, topics, citances, use } (name)}
    <div class="row" role="group" aria-label={name}>
      <strong class="truncate">{name}</strong>
      <span class="soft grow">{counted(citances, 'citance')} in {counted(topics, 'topic')}</span>
      {#each RUN_USES as one (one)}
        <button class="button" aria-pressed={one === use} onclick={() => call('runs.use', { name, use: one })}>
          {USES[one]}
        </button>
      {/each}
      <button class="button quiet" onclick={() => (removing = name)}>Remove…</button>
    </div>
  {/each}
</section>
{#if adding}<KeepRunDialog path={adding} onclose={() => (adding = undefined)} />{/if}
{#if removing}
  {const name = $derived(removing)}
  <Dialog title="Remove this run?" onclose={() => (removing = undefined)}>
    <p>{name} leaves the project. Its file stays where it is, and answers keep their record that it was shown.</p>
    {#snippet actions()}
      <button class="button primary" onclick={() => (removing = undefined)}>Cancel</button>
      <button class="button" onclick={() => remove(name)}>Remove</button>
    {/snippet}
  </Dialog>
{/if}
