<script lang="ts">
  import type { Snapshot } from '../../app/api/shell.ts';
  import { call } from '../shared/api.svelte.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { PROJECT_ENDING } from '../shared/project-files.ts';
  import { session } from '../shared/session.svelte.ts';
  import { dateAndTime, fileNameOf } from '../shared/wording.ts';

  const { onclose }: { onclose: () => void } = $props();
  const snapshots = liveQuery(() => call('shell.snapshots', {}));

  async function take(): Promise<void> {
    await call('project.snapshot', {});
    snapshots.refresh();
  }

  async function restore({ path, project }: Snapshot): Promise<void> {
    const [as] = await call('shell.choose', {
      what: 'save',
      title: 'Save the restored project as',
      name: `${fileNameOf(project).replace(/\.[^.]*$/, '')} restored.${PROJECT_ENDING}`,
      extensions: [PROJECT_ENDING],
    });
    if (!as) return;
    await call('shell.restore', { snapshot: path, as });
    onclose();
  }
</script>

<Dialog title="Restore a snapshot" width={820} {onclose}>
  <div class="stack">
    <p class="soft">
      A project is copied every ten minutes of work, on closing, and before each merge. Restoring makes a new project
      from the copy, and leaves the present file as it is.
    </p>
    {#if snapshots.error}
      <p class="callout danger">{snapshots.error}</p>
    {:else if snapshots.value?.length}
      <table class="table">
        <thead>
          <tr>
            <th>Project</th><th>Taken</th><th class="numeric">Topics</th><th class="numeric">Answers</th><th
              class="numeric"
            >
              Size
            </th><td></td>
          </tr>
        </thead>
        <tbody>
          {#each snapshots.value as snapshot (snapshot.path.chosenPath)}
            <tr>
              <th title={snapshot.project}>{fileNameOf(snapshot.project)}</th>
              <td>{dateAndTime(snapshot.at)} <span class="tag">{snapshot.reason}</span></td>
              <td class="numeric">{snapshot.card?.topics.toLocaleString('en') ?? '–'}</td>
              <td class="numeric">{snapshot.card?.answers.toLocaleString('en') ?? '–'}</td>
              <td class="numeric">{(snapshot.bytes / 1e6).toFixed(1)} MB</td>
              <td class="numeric"><button class="button" onclick={() => restore(snapshot)}>Restore…</button></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if snapshots.value}
      <p>There are no snapshots yet. The first is taken soon after a project with topics is opened.</p>
    {/if}
  </div>
  {#snippet actions()}
    {#if session.shell?.project}<button class="button" onclick={take}>Take a snapshot now</button>{/if}
    <button class="button primary" onclick={onclose}>Done</button>
  {/snippet}
</Dialog>
