<!-- @component For a citance in a group: the last similar one with its answer, and the way to answer the rest together. -->
<script lang="ts">
  import type { QueueItem } from '../../app/api/annotate.ts';
  import type { Answer } from '../../app/model/answer.ts';
  import { citanceNumber } from '../../app/model/citance.ts';
  import { textOf } from '../../app/model/paper.ts';
  import { offerCommands, runCommand } from '../shared/commands.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import { deskCommands } from './answer-commands.ts';
  import AnswerGist from './AnswerGist.svelte';
  import AnswerQuote from './AnswerQuote.svelte';
  import type { Desk } from './desk.svelte.ts';
  import GroupDialog from './GroupDialog.svelte';
  import { lastSimilar, openSimilar } from './groups.ts';
  import { copySimilar } from './picking.ts';

  const { desk, item }: { desk: Desk; item: QueueItem } = $props();
  const similar = $derived(item.own.judgement ? undefined : lastSimilar(desk.work));
  const open = $derived(openSimilar(desk.work));
  let together = $state.raw<{ answer: Answer; others: QueueItem[] } | null>(null);

  async function answerTogether(): Promise<void> {
    if (open.length === 0) return void (desk.nudge = 'No similar citance is waiting for an answer.');
    const answer = await desk.answerNow();
    desk.dropWaitingKeys();
    if (answer) together = { answer, others: open };
  }

  offerCommands(() =>
    deskCommands(desk, 'Similar citances', [
      { id: 'same', title: 'Same answer as the last similar one', keys: ['='], run: () => copySimilar(desk) },
      { id: 'together', title: 'Answer the group together', keys: ['Shift+Enter'], run: answerTogether },
    ]),
  );
</script>

{#if similar?.own.judgement}
  {const { answer } = $derived(similar.own.judgement)}
  {const { text } = $derived(similar.citance)}
  <aside aria-label="Similar citance">
    <header class="row">
      <h2 class="eyebrow">Like {citanceNumber(similar.citance)}</h2>
      <span class="grow truncate"><AnswerGist {answer} /></span>
      <button class="button quiet" onclick={() => runCommand('same')}>Same answer <kbd>=</kbd></button>
    </header>
    <q class="soft truncate" title={text}>
      {similar.clauses.map((span) => textOf({ text }, span)).join(' … ') || text}
    </q>
    <AnswerQuote {answer} paper={desk.work.paper} lines={2} />
  </aside>
{/if}
{#if open.length > 0}
  <p class="row soft">
    <span class="grow truncate">{counted(open.length, 'more citance')} like this</span>
    {#if desk.work.hasDraft(item) || item.own.judgement}
      <button class="button quiet" onclick={() => runCommand('together')}>
        Answer together <kbd>Shift+Enter</kbd>
      </button>
    {/if}
  </p>
{/if}
{#if together}<GroupDialog {desk} {...together} onclose={() => (together = null)} />{/if}

<style>
  aside {
    padding: 2px 6px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--text-s);
  }
  header {
    margin-right: -6px;
  }
  h2 {
    white-space: nowrap;
  }
  q {
    display: block;
    margin-bottom: 2px;
  }
  p {
    flex: none;
    height: 24px;
    padding-left: 6px;
    font-size: var(--text-s);
  }
  button {
    height: 24px;
    padding: 0 6px;
  }
</style>
