<!-- @component The foot of the window: jobs, news and errors. Screens and dialogs leave it room, so it covers nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { activity, dismiss } from '../shared/activity.svelte.ts';
  import { session } from '../shared/session.svelte.ts';

  let height = $state(0);
  const project = $derived(session.shell?.project);
  const idle = $derived(!activity.waiting && activity.jobs.length + activity.messages.length === 0);

  $effect(() => document.documentElement.style.setProperty('--status-height', `${height}px`));

  /** A modal dialog dims everything but the top layer, and an error must show beside the dialog that caused it. */
  function raise(line: HTMLElement): () => void {
    void [activity.messages, activity.jobs.length, activity.waiting];
    line.showPopover();
    return () => line.hidePopover();
  }
</script>

<section popover="manual" aria-label="Activity" aria-live="polite" bind:offsetHeight={height} {@attach raise}>
  {#if idle}<div class="row"><span class="soft truncate" aria-hidden="true">{project?.path}</span></div>{/if}
  {#if activity.waiting}
    <div class="row waiting" role="status">
      Another program is writing to {project?.name ?? 'the project'}. Citespan waits for it to finish.
    </div>
  {/if}
  {#each activity.jobs as job (job)}
    <div class="row">
      <strong class="truncate">{job.label}</strong>
      <progress aria-label={job.label} value={job.progress?.done ?? 0} max={job.progress?.total || 1}></progress>
      <span class="soft grow truncate" aria-hidden="true">{job.progress?.step ?? 'Starting'}</span>
      <button class="button" onclick={job.cancel}>Cancel</button>
    </div>
  {/each}
  {#each activity.messages as message (message)}
    <div class={['row', message.failed ? 'failed' : 'news']} role={message.failed ? 'alert' : 'status'}>
      <p>{message.text}</p>
      {#if message.action}<button class="button" onclick={message.action.run}>{message.action.label}</button>{/if}
      <button class="button quiet icon" aria-label="Dismiss" onclick={() => dismiss(message)}><X size={14} /></button>
    </div>
  {/each}
</section>

<style>
  section {
    inset: auto 0 0;
    width: auto;
    max-height: 30vh;
    padding: 0;
    border: 0;
    border-top: 1px solid var(--line);
    background: var(--desk);
    color: inherit;
    font-size: var(--text-s);
  }
  .row {
    min-height: 24px;
    padding: 2px var(--space-3);
    overflow-wrap: anywhere;
  }
  .button {
    height: 20px;
  }
  .icon {
    margin-left: auto;
  }
  progress {
    flex: 0 0 200px;
  }
  strong {
    font-weight: 600;
  }
  .news {
    background: var(--accent-wash);
  }
  .waiting {
    background: var(--warning-wash);
  }
  .failed {
    background: var(--danger-wash);
  }
</style>
