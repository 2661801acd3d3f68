<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { QueueItem } from '../../app/api/annotate.ts';
  import { facetLabel } from '../../app/model/facets.ts';
  import ClaimDrift from '../shared/ClaimDrift.svelte';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import QuestionBar from '../shared/QuestionBar.svelte';
  import { session } from '../shared/session.svelte.ts';
  import { deskCommands } from './answer-commands.ts';
  import type { Desk } from './desk.svelte.ts';
  import FacetButtons from './FacetButtons.svelte';
  import PickedSpans from './PickedSpans.svelte';
  import { chooseValue, isWholePaper, pickedText } from './picking.ts';

  const { desk, item }: { desk: Desk; item: QueueItem } = $props();

  const { scheme } = $derived(session.settings);
  let note: HTMLInputElement;
  const draft = $derived(desk.work.draftFor(item));
  const proposed = $derived(draft.kind === 'spans' && draft.facets.length === 0 ? desk.onShow.facet : null);
  const toggles = $derived([
    { id: 'whole', title: 'Whole paper', key: 'w', on: isWholePaper(desk) },
    { id: 'no-match', title: 'No match', key: 'x', on: draft.kind === 'no-match' },
    { id: 'bad', title: 'Bad citance', key: 'b', on: draft.kind === 'bad-citance' },
    { id: 'unsure', title: 'Unsure', key: 'u', on: draft.unsure },
  ]);
  /** Enter confirms the proposed facet along with the picks, so the button says which. */
  const action = $derived.by(() => {
    if (desk.leadsOn) return 'Go to the next topic';
    if (session.settings.mode === 'reveal' && !item.own.judgement) return 'Save and reveal';
    return proposed && draft.spans.length > 0 ? `Save as ${facetLabel(scheme, proposed)}` : 'Save and next';
  });

  const status = $derived.by(() => {
    if (desk.saver.failure) return { text: 'Not saved' };
    if (desk.saver.slow) return { text: 'Saving…' };
    if (desk.work.hasDraft(item)) return { text: 'Draft' };
    if (item.own.judgement) return { text: 'Saved', saved: true };
    return desk.work.items.some(({ own }) => own.judgement) ? { text: 'All saved', saved: true } : { text: '' };
  });

  function leaveField(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.currentTarget.blur();
    if (event.key === 'Enter' && !event.repeat) runCommand(event.shiftKey && item.group !== null ? 'together' : 'save');
  }

  offerCommands(() =>
    deskCommands(desk, 'Answer', [{ id: 'note', title: 'Note', keys: ['c'], run: () => note.focus() }]),
  );
</script>

<section aria-label="Answer">
  <div class="row">
    <div class="row grow picks">
      {#if draft.kind === 'spans'}
        <PickedSpans {desk} {draft} />
      {:else if draft.kind === 'no-match'}
        No sentence of the paper matches this citance.
      {:else}
        <input
          class="grow"
          aria-label="What is wrong with the citance"
          placeholder="What is wrong with the citance? (optional)"
          bind:value={() => draft.reason, (reason) => desk.edit((old) => ({ ...old, reason }))}
          onkeydown={leaveField}
        />
      {/if}
      <span role="alert" class={{ tag: !!desk.nudge, warning: true }}>{desk.nudge}</span>
    </div>
    {#if scheme.facets.length + draft.facets.length > 0}<FacetButtons {desk} chosen={draft.facets} {proposed} />{/if}
  </div>
  {#if scheme.questions}
    <QuestionBar
      questions={scheme.questions}
      chosen={draft.kind === 'bad-citance' ? undefined : draft.questions}
      proposed={desk.onShow.choices}
      onchoose={(question, value) => desk.inTurn(() => chooseValue(desk, question, value))}
      submit="save"
    >
      {#snippet cue()}{#if desk.proposes}<ClaimDrift
            citance={item.citance.text}
            cited={pickedText(desk)}
          />{/if}{/snippet}
    </QuestionBar>
  {/if}
  <div class="row">
    <div class="row toggles">
      {#each toggles as { id, title, key, on } (id)}
        <button class="button quiet" aria-pressed={on} onclick={() => runCommand(id)}>{title} <kbd>{key}</kbd></button>
      {/each}
    </div>
    <input
      bind:this={note}
      class="grow"
      aria-label="Note"
      placeholder="Note   c"
      bind:value={() => draft.note, (typed) => desk.edit((old) => ({ ...old, note: typed }))}
      onkeydown={leaveField}
    />
    <span class="state row soft" role="status" data-testid="save-state">
      <span class={{ row: status.saved }} hidden={!status.saved}>
        <Check size={14} color="var(--good)" />
      </span>{status.text}
    </span>
    <button class="button primary" onclick={() => runCommand('save')}>{action} <kbd>Enter</kbd></button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--desk);
    will-change: transform;
  }
  .picks {
    flex-wrap: wrap;
    min-width: 200px;
    max-height: 60px;
    overflow: auto;
  }
  .toggles {
    gap: 2px;
    margin-left: -6px;
  }
  .toggles button {
    padding: 0 6px;
  }
  .state {
    justify-content: flex-end;
    gap: var(--space-1);
    width: 84px;
  }
  .primary {
    min-width: 190px;
  }
</style>
