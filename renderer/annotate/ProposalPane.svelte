<!-- @component What stands under the citance: warnings about the saved answer, the candidates, and others' answers. -->
<script lang="ts">
  import type { QueueItem } from '../../app/api/annotate.ts';
  import { OUTSIDE } from '../../app/model/outside-run.ts';
  import { ACCURACY } from '../../app/model/questions.ts';
  import ClaimDrift from '../shared/ClaimDrift.svelte';
  import { runCommand } from '../shared/commands.svelte.ts';
  import { session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import AnswerGist from './AnswerGist.svelte';
  import CandidateList from './CandidateList.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { draftOf } from '../shared/draft.ts';
  import { pickedText } from './picking.ts';
  import SimilarAnswer from './SimilarAnswer.svelte';

  const { desk, item }: { desk: Desk; item: QueueItem } = $props();
  const { paper } = $derived(desk.work);
  const { proposal, failure } = $derived(desk.onShow);
  /** The claim drift cue then stands beside that question. */
  const asksAccuracy = $derived(session.settings.scheme.questions?.some(({ id }) => id === ACCURACY.id));
  const unaided = $derived(session.settings.mode === 'reveal' ? item.own.judgement : null);
</script>

<section aria-label="Proposal">
  {#if item.own.rivals.length > 0}
    <div class="callout warning stack">
      <p>Your answers from two copies of the project differ. Neither counts until you choose one and save.</p>
      {#each item.own.rivals as rival, index (index)}
        <button
          class="button"
          onclick={() => (rival ? desk.edit(() => draftOf(rival, paper)) : runCommand('withdraw'))}
        >
          {#if rival}<AnswerGist answer={rival.answer} {paper} />{:else}Withdrawn{/if}
        </button>
      {/each}
    </div>
  {:else if item.own.doubtful}
    {const earlier = $derived(item.own.judgement?.givenFor)}
    <p class="callout warning">
      The text was repaired after you answered. Check the picks, and save again.
      {#if earlier && earlier !== item.citance.text}You answered: <q>{earlier}</q>{/if}
    </p>
  {/if}

  {#if session.settings.mode === 'assisted'}<SimilarAnswer {desk} {item} />{/if}

  {#if proposal}
    {const { rankedFor, start, page, total } = $derived(desk.shortlist)}
    {const isProposal = $derived(rankedFor === null && start === 0)}
    <header class="row">
      <h2 class="eyebrow numeric">
        {rankedFor === null ? 'Candidates' : 'Found'}{start > 0 ? ` ${start + 1}–${start + page.length}` : ''}
      </h2>
      <span class="soft grow truncate guess">
        {#if rankedFor !== null}for “{rankedFor}”
        {:else if proposal.method === OUTSIDE}From {proposal.model}
        {:else if proposal.guess && start === 0}None is likely{/if}
      </span>
      {#if isProposal}
        <button class="button quiet" onclick={() => runCommand('take')}>Take the proposal <kbd>y</kbd></button>
      {:else if start > 0}
        <button class="button quiet" onclick={() => runCommand('candidates.back')}>Back <kbd>9</kbd></button>
      {:else}
        <button class="button quiet" onclick={() => runCommand('find.clear')}>Clear <kbd>Esc</kbd></button>
      {/if}
      <button
        class="button quiet"
        disabled={start + page.length >= total}
        onclick={() => runCommand('candidates.more')}
      >
        More <kbd>0</kbd>
      </button>
    </header>
    {#if proposal.caveat}<p class="callout caveat">{proposal.caveat}</p>{/if}
    {#if rankedFor !== null && total === 0}<p class="soft unaided">
        No sentence has these words, or any close to them.
      </p>{/if}
    <CandidateList {desk} proposed={proposal.proposed} />
  {:else if failure}
    <p class="callout danger">There is no proposal. {failure} You can still pick sentences and save.</p>
  {:else if !desk.proposes}
    <p class="soft unaided">
      Find the sentences that this citance is about. Move with <kbd>j</kbd> <kbd>k</kbd>, search with <kbd>/</kbd> and
      pick with <kbd>Space</kbd>.
      {session.settings.mode === 'reveal' ? 'The proposal appears once you have saved your own answer.' : ''}
    </p>
  {/if}

  {#if desk.proposes && !asksAccuracy}<ClaimDrift citance={item.citance.text} cited={pickedText(desk)} />{/if}
  {#if unaided}
    <p class="callout">
      Your own answer is kept: <AnswerGist answer={unaided.beforeReveal ?? unaided.answer} {paper} />
    </p>
  {/if}
  {#if item.others.length > 0}
    <details>
      <summary class="soft">{counted(item.others.length, 'answer')} by others</summary>
      {#each item.others as { annotator, answer } (annotator)}
        <p class="row"><span class="grow truncate">{annotator}</span><AnswerGist {answer} {paper} /></p>
      {/each}
    </details>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
    padding: var(--space-1) 6px var(--space-2);
    overflow: auto;
    contain: strict;
  }
  /* The cue must not hide below the candidates. */
  section > :global([role='note']) {
    position: sticky;
    bottom: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2) var(--space-2);
    background: var(--desk);
  }
  header {
    gap: 2px;
    padding-left: 6px;
  }
  h2 {
    white-space: nowrap;
  }
  .guess {
    padding-left: 6px;
    font-size: var(--text-s);
    font-style: italic;
  }
  header button {
    padding: 0 6px;
    height: 24px;
    font-size: var(--text-s);
  }
  .stack {
    gap: var(--space-1);
  }
  .stack button {
    color: var(--ink);
  }
  .caveat {
    padding-block: 2px;
    font-size: var(--text-s);
  }
  .unaided {
    padding: var(--space-3);
    line-height: 1.7;
  }
  details {
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }
  summary {
    cursor: pointer;
  }
</style>
