<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderInput from '@lucide/svelte/icons/folder-input';
  import { call } from '../shared/api.svelte.ts';
  import { runCommand } from '../shared/commands.svelte.ts';
  import Logo from '../shared/Logo.svelte';
  import { openProject } from '../shared/project-files.ts';
  import { refreshSession, session } from '../shared/session.svelte.ts';

  const WAYS_IN = [
    {
      id: 'project.example',
      Icon: BookOpen,
      title: 'Open the example',
      text: 'A short invented paper and its citances. Nothing to download.',
    },
    {
      id: 'import.folder',
      Icon: FolderInput,
      title: 'Import a corpus',
      text: 'A folder of CL-SciSumm topics, with or without answers.',
    },
    {
      id: 'go.new-topic',
      Icon: FilePlus,
      title: 'New topic from papers',
      text: 'A paper and those that cite it, as PDF, JATS or TEI.',
    },
  ];
  let name = $state('');

  async function introduce(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await call('shell.setAnnotator', { name });
    await refreshSession();
  }
</script>

<div class="start">
  <header class="row">
    <Logo size={52} />
    <div>
      <h1>Citespan</h1>
      <p class="reading soft">Find the sentences that a citation is really about.</p>
    </div>
  </header>

  {#if !session.shell?.annotator}
    <form class="card stack" onsubmit={introduce}>
      <label class="field">
        <span>Your name</span>
        <input bind:value={name} required maxlength="200" {@attach (input) => input.focus()} />
      </label>
      <div class="row">
        <p class="soft grow">Your answers are kept under this name, and exports carry it.</p>
        <button class="button primary" disabled={!name.trim()}>Continue</button>
      </div>
    </form>
  {:else}
    <div class="ways">
      {#each WAYS_IN as { id, Icon, title, text } (id)}
        <button class="card" onclick={() => runCommand(id)}>
          <Icon size={20} color="var(--accent)" />
          <strong>{title}</strong>
          <span class="soft">{text}</span>
        </button>
      {/each}
    </div>

    <section aria-labelledby="recent">
      <div class="row">
        <h2 id="recent" class="eyebrow grow">Recent projects</h2>
        <button class="button quiet" onclick={() => runCommand('import.files')}>Import a ZIP…</button>
        <button class="button quiet" onclick={() => runCommand('project.open')}>Open a project…</button>
      </div>
      <ul>
        {#each session.shell.recent as { path, name } (path.chosenPath)}
          <li>
            <button class="row" onclick={() => openProject(path)}>
              <strong>{name}</strong><span class="soft truncate">{path.chosenPath}</span>
            </button>
          </li>
        {:else}
          <li class="soft none">None yet. You can also drop a folder, a ZIP or PDFs anywhere on this window.</li>
        {/each}
      </ul>
    </section>
    <p class="soft">
      Annotating as <button class="link" onclick={() => runCommand('annotator')}>{session.shell.annotator}</button>
    </p>
  {/if}
</div>

<style>
  .start {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: var(--space-5);
    height: 100%;
    padding: var(--space-6) calc(50% - 360px) 10vh;
    overflow: auto;
  }
  header {
    gap: var(--space-4);
  }
  h1 {
    font-size: 26px;
    line-height: 1.15;
  }
  strong {
    flex: none;
    font-weight: 600;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
  }
  .ways button {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }
  .ways strong {
    margin-top: var(--space-2);
  }
  .ways button:hover {
    border-color: var(--accent);
  }
  ul {
    margin-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  li button,
  .none {
    width: 100%;
    padding: var(--space-2) 0;
  }
  li button:hover strong {
    color: var(--accent);
  }
</style>
