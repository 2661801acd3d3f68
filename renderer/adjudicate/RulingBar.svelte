<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Case } from '../../app/api/team.ts';
  import { textOf } from '../../app/model/paper.ts';
  import ClaimDrift from '../shared/ClaimDrift.svelte';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import { facetKeys } from '../shared/facet-keys.ts';
  import FacetName from '../shared/FacetName.svelte';
  import QuestionBar from '../shared/QuestionBar.svelte';
  import { session } from '../shared/session.svelte.ts';
  import { inGroup } from './hearing-commands.ts';
  import { needsRuling, type Hearing } from './hearing.svelte.ts';
  import { withFacet, withValue, type Verdict } from './verdict.ts';

  const { hearing, item, verdict }: { hearing: Hearing; item: Case; verdict: Verdict } = $props();

  let why: HTMLInputElement;
  const { scheme } = $derived(session.settings);
  const keys = $derived(facetKeys(scheme));

  function onkeydown(event: KeyboardEvent): void {
    if (!['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    why.blur();
    if (event.key === 'Enter') runCommand('settle');
  }

  offerCommands(() =>
    inGroup(hearing, 'Ruling', [{ id: 'why', title: 'Give the reason', keys: ['c'], run: () => why.focus() }]),
  );
</script>

<section class="stack" aria-label="Ruling">
  <div class="row choices">
    {#each scheme.facets as { id, description } (id)}
      <button
        class="button"
        aria-pressed={verdict.facets.includes(id)}
        title={description}
        onclick={({ shiftKey }) => hearing.edit((old) => withFacet(old, id, shiftKey))}
      >
        <FacetName facet={id} />{#if keys.has(id)}<kbd>{keys.get(id)}</kbd>{/if}
      </button>
    {/each}
    <span class="soft hint grow">
      {#if scheme.facets.length > 0}<kbd>Shift</kbd> adds one{/if}
    </span>
    <span class="soft hint"><kbd>e</kbd> also valid</span>
  </div>
  {#if scheme.questions}
    <QuestionBar
      questions={scheme.questions}
      chosen={verdict.kind === 'bad-citance' ? undefined : verdict.questions}
      onchoose={(question, value) => hearing.inTurn(() => hearing.edit((old) => withValue(old, question, value)))}
      submit="settle"
    >
      {#snippet cue()}
        <ClaimDrift
          citance={item.citance.text}
          cited={verdict.spans.map((span) => textOf(hearing.paper, span)).join(' ')}
        />
      {/snippet}
    </QuestionBar>
  {/if}
  <div class="row">
    <button class="button quiet" aria-pressed={verdict.kind === 'no-match'} onclick={() => runCommand('no-match')}>
      No match <kbd>x</kbd>
    </button>
    <button class="button quiet" aria-pressed={verdict.kind === 'bad-citance'} onclick={() => runCommand('bad')}>
      Bad citance <kbd>b</kbd>
    </button>
    <input
      bind:this={why}
      class="grow"
      aria-label="Why"
      placeholder="Why   c"
      bind:value={() => verdict.note, (note) => hearing.edit((old) => ({ ...old, note }))}
      {onkeydown}
    />
    <span class="row soft" role="status" data-testid="ruling-state">
      {#if hearing.nudge}<span class="tag warning">{hearing.nudge}</span>
      {:else if hearing.hasDraft}Draft
      {:else if !needsRuling(item)}<Check size={14} color="var(--good)" />{hearing.namesHidden
          ? 'Settled'
          : `Settled by ${item.rulings[0]?.author}`}{/if}
    </span>
    {#if item.rulings.length > 0}<button class="button" onclick={() => runCommand('reopen')}>Reopen</button>{/if}
    <button class="button primary" onclick={() => runCommand('settle')}>Settle and next <kbd>Enter</kbd></button>
  </div>
</section>

<style>
  section {
    gap: 6px;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
  }
  .choices {
    flex-wrap: wrap;
    gap: 6px;
  }
  .hint {
    min-width: max-content;
    font-size: var(--text-s);
  }
</style>
