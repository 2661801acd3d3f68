<script lang="ts" module>
  import type { SecondLookList } from '../../app/api/learning.ts';
  import { listen } from '../shared/api.svelte.ts';

  /** The list outlasts a visit to Adjudicate, so that the lead comes back to the same one, with the visited marked. */
  const kept = $state<{ list: SecondLookList | null; visited: string[] }>({ list: null, visited: [] });
  listen((event) => {
    const onlyRulings = event.type === 'changed' && event.kinds?.every((kind) => kind === 'ruling');
    if (event.type === 'shell' || (event.type === 'changed' && !onlyRulings))
      Object.assign(kept, { list: null, visited: [] });
  });
</script>

<script lang="ts">
  import type { DoubtedAnswer } from '../../app/model/learning.ts';
  import { runJob } from '../shared/activity.svelte.ts';
  import OutlineText from '../shared/agreement/OutlineText.svelte';
  import Empty from '../shared/Empty.svelte';
  import Panel from '../shared/Panel.svelte';
  import { go } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';

  const BATCH = 50;
  let drawn = $state(BATCH);
  let weighing = $state(false);

  async function weigh(): Promise<void> {
    weighing = true;
    Object.assign(kept, {
      list: (await runJob('Weighing the answers', 'answers.secondLook', {})) ?? null,
      visited: [],
    });
    weighing = false;
  }

  function open({ topic, citance }: DoubtedAnswer): void {
    kept.visited.push(citance);
    go({ screen: 'adjudicate', topic, citance });
  }

  const returnTo = (isLast: boolean) => (button: HTMLElement) => void (isLast && button.focus());

  $effect(() => void Promise.resolve().then(() => (kept.list ? undefined : weigh())));
</script>

{#if weighing}
  <Empty title="Weighing the answers…" />
{:else if !kept.list}
  <Empty title="The answers have not been weighed">
    {#snippet actions()}<button class="button primary" onclick={weigh}>Weigh them</button>{/snippet}
  </Empty>
{:else if kept.list.of === 0}
  <Empty title="There is nothing to look at again">Answers that have no ruling are weighed here.</Empty>
{:else}
  {const { answers, of } = $derived(kept.list)}
  <Panel title="Worth a second look">
    <p class="soft">
      {answers.length} of {counted(of, 'answer')}, the most doubtful first. These are cues, not verdicts: a hard citance
      has an unlikely answer too. Choose one to adjudicate it.
    </p>
    <ul>
      {#each answers.slice(0, drawn) as answer (answer)}
        <li>
          <button onclick={() => open(answer)} {@attach returnTo(answer.citance === kept.visited.at(-1))}>
            <span>
              <span class="eyebrow">{answer.topic}, citance {answer.number}</span>
              {#if kept.visited.includes(answer.citance)}<span class="tag">Looked at</span>{/if}
              <span class="reading small clamped">{answer.text}</span>
            </span>
            <span>
              <span class="row">
                <span class="soft truncate">{answer.annotator}</span><OutlineText outline={answer.outline} />
              </span>
              <span class="reading small clamped">{answer.picked}</span>
            </span>
            <span class="reasons">
              {#each answer.reasons as reason (reason)}<span>{reason}</span>{/each}
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#snippet footer()}
      <div class="row">
        <p class="soft grow">Answers that have a ruling leave the list when it is drawn up again.</p>
        {#if answers.length > drawn}<button class="button" onclick={() => (drawn += BATCH)}>Show more</button>{/if}
        <button class="button" onclick={weigh}>Weigh again</button>
      </div>
    {/snippet}
  </Panel>
{/if}

<style>
  p:not(.grow) {
    padding: var(--space-1) var(--space-3) var(--space-3);
  }
  li {
    border-top: 1px solid var(--line);
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-5);
    width: 100%;
    padding: var(--space-3);
    outline-offset: -2px;
  }
  li button:hover {
    background: var(--hover);
  }
  .reasons {
    display: grid;
    align-content: start;
    gap: 2px;
    font-size: var(--text-s);
  }
</style>
