<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { activity, dismiss } from '../shared/activity.svelte.ts';

  /** A modal dialog covers everything but the top layer, and an error must show above the dialog that caused it. */
  function raise(corner: HTMLElement): () => void {
    void [activity.messages, activity.jobs.length];
    corner.showPopover();
    return () => corner.hidePopover();
  }
</script>

<section class="corner stack" popover="manual" aria-label="Activity" aria-live="polite" {@attach raise}>
  {#each activity.jobs as job (job)}
    <div class="card job stack">
      <div class="row">
        <strong class="grow truncate">{job.label}</strong>
        <button class="button" onclick={job.cancel}>Cancel</button>
      </div>
      <progress aria-label={job.label} value={job.progress?.done ?? 0} max={job.progress?.total || 1}></progress>
      <span class="soft truncate" aria-hidden="true">{job.progress?.step ?? 'Starting'}</span>
    </div>
  {/each}
  {#each activity.messages as message (message)}
    <div class={['card row', { failed: message.failed }]} role={message.failed ? 'alert' : 'status'}>
      <p class="grow">{message.text}</p>
      {#if message.action}<button class="button" onclick={message.action.run}>{message.action.label}</button>{/if}
      <button class="button quiet icon" aria-label="Dismiss" onclick={() => dismiss(message)}><X size={14} /></button>
    </div>
  {/each}
</section>

<style>
  .corner {
    inset: auto var(--space-5) 124px auto; /* Clear of the bars that hold each screen's buttons. */
    gap: var(--space-2);
    width: 400px;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
  }
  .card {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  .job {
    gap: var(--space-2);
    padding-right: var(--space-4);
  }
  strong {
    font-weight: 600;
  }
  .failed {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
