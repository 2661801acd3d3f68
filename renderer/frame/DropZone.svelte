<!-- @component Takes files dropped anywhere on the window to the screen that handles their kind. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ChosenPath } from '../../app/api/request.ts';
  import { bridge, call } from '../shared/api.svelte.ts';
  import { ensureProject, openProject, PROJECT_ENDING } from '../shared/project-files.ts';
  import { go, session } from '../shared/session.svelte.ts';
  import { fileNameOf } from '../shared/wording.ts';

  const { importCorpus }: { importCorpus: (paths: ChosenPath[]) => Promise<void> | undefined } = $props();

  let hovering = $state(false);

  async function take(files: ChosenPath[]): Promise<void> {
    if (!session.shell?.annotator) return;
    const projects = files.filter(({ chosenPath }) => chosenPath.toLowerCase().endsWith(`.${PROJECT_ENDING}`));
    if (projects[0]) {
      if (session.shell.project) go({ screen: 'team', files: projects });
      else await openProject(projects[0]);
    } else if (files[0] && (await ensureProject(fileNameOf(files[0].chosenPath).replace(/\.[a-z]{3,5}$/i, '')))) {
      if (await call('papers.arePapers', { paths: files })) go({ screen: 'new-topic', files });
      else await importCorpus(files);
    }
  }

  onMount(() => bridge.listenForDrops((files) => void take(files)));

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = true;
  }
</script>

<svelte:window
  {ondragover}
  ondragleave={({ relatedTarget }) => (hovering &&= relatedTarget !== null)}
  ondrop={(event) => (hovering && event.preventDefault(), (hovering = false))}
/>

{#if hovering}<div><h2>Drop papers, a corpus, a model's run or a project</h2></div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-2);
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--accent-wash) 90%, transparent);
    color: var(--accent);
    pointer-events: none;
  }
</style>
