<!-- @component One sentence: who chose it, and whether it is gold. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { headingOf } from '../../app/model/heading.ts';
  import { textOf, type Span } from '../../app/model/paper.ts';
  import { overlaps } from '../../app/model/spans.ts';
  import { markSentence } from './hearing-commands.ts';
  import type { Hearing } from './hearing.svelte.ts';
  import { withAlsoValidToggled, withGoldToggled, type Verdict } from './verdict.ts';

  const { hearing, verdict, index }: { hearing: Hearing; verdict: Verdict; index: number } = $props();

  const { paper } = $derived(hearing);
  const sentence = $derived(paper.sentences[index]!);
  const heading = $derived(headingOf(paper.sections[sentence.section]!));
  const isCursor = $derived(hearing.cursor === index);
  const within = (spans: Span[]): Span[] => spans.filter((span) => overlaps(span, sentence));
  const isGold = $derived(within(verdict.spans).length > 0);

  /** The words chosen, where that is less than the sentence. */
  function fragmentIn(spans: Span[]): string {
    const whole = spans.some(({ start, end }) => start <= sentence.start && end >= sentence.end);
    return whole ? '' : spans.map((span) => textOf(paper, span)).join(' … ');
  }

  function onclick(): void {
    hearing.showsNeighbours = !(isCursor && hearing.showsNeighbours);
    hearing.point(index);
  }
</script>

{#snippet neighbour(at: number)}
  {const other = $derived(paper.sentences[at])}
  {#if other && isCursor && hearing.showsNeighbours}
    <button
      class="reading small soft"
      tabindex="-1"
      title="Bring this sentence into the grid"
      disabled={other.sid === null}
      onclick={() => hearing.point(at)}
    >
      <span class="tag numeric">{other.sid}</span>
      {textOf(paper, other)}
    </button>
  {/if}
{/snippet}

<tr
  aria-current={isCursor}
  class={{ gold: isGold }}
  {@attach (row) => void (isCursor && row.scrollIntoView({ block: 'nearest' }))}
>
  <th scope="row" class="numeric" title={heading}>{sentence.sid}</th>
  <td class="soft truncate section" title={heading}>{heading}</td>
  <td>
    {@render neighbour(index - 1)}
    <button class="reading small" tabindex="-1" title="Show its neighbours" {onclick}>{textOf(paper, sentence)}</button>
    {@render neighbour(index + 1)}
  </td>
  {#each hearing.columns as { answer }, column (column)}
    {const spans = $derived(answer.kind === 'spans' ? within(answer.spans) : [])}
    {const fragment = $derived(fragmentIn(spans))}
    <td class="vote">
      <i
        class={{ chosen: spans.length > 0, fragment }}
        role="img"
        aria-label={fragment ? `Chose “${fragment}”` : spans.length > 0 ? 'Chosen' : 'Not chosen'}
        title={fragment}
      ></i>
    </td>
  {/each}
  <td>
    <div class="row marks">
      <button
        class="box"
        aria-label="Sentence {sentence.sid} is gold"
        aria-pressed={isGold}
        tabindex="-1"
        onclick={() => markSentence(hearing, index, withGoldToggled)}
      >
        {#if isGold}<Check size={14} strokeWidth={3} />{/if}
      </button>
      <button
        class="tag"
        aria-label="Sentence {sentence.sid} is also valid"
        aria-pressed={within(verdict.alsoValid).length > 0}
        tabindex="-1"
        onclick={() => markSentence(hearing, index, withAlsoValidToggled)}
      >
        also valid
      </button>
    </div>
  </td>
</tr>

<style>
  tr {
    scroll-margin-block: 70px;
  }
  tr > * {
    vertical-align: top;
  }
  tr[aria-current='true'] {
    background: var(--hover);
  }
  tr[aria-current='true'] th {
    box-shadow: inset 3px 0 var(--accent);
  }
  tr.gold {
    background: var(--accent-wash);
  }
  th,
  .section {
    line-height: calc(var(--text-reading-s) * 1.45);
  }
  .section {
    font-size: var(--text-s);
  }
  .reading {
    display: block;
  }
  /* In a low window only the sentence at the cursor is shown whole, so that the rows can be compared. */
  @media (height < 700px) {
    tr:not([aria-current='true']) .reading {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
  .reading + .reading {
    margin-top: var(--space-1);
  }
  i {
    display: block;
    width: 12px;
    height: 12px;
    margin: 5px auto;
    border-radius: 50%;
    background: radial-gradient(var(--line-strong) 2px, transparent 2.5px);
  }
  .chosen {
    border: 1.5px solid var(--ink);
    background: var(--ink);
  }
  .fragment {
    background: linear-gradient(to right, var(--ink) 50%, transparent 50%);
  }
  .box {
    display: grid;
    flex: none;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--raised);
  }
  .box[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .marks .tag {
    border: 1px dashed var(--line-strong);
    background: none;
  }
  tr:not(:hover, [aria-current='true']) .tag[aria-pressed='false'] {
    visibility: hidden;
  }
  .marks .tag[aria-pressed='true'] {
    border: 1px solid var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
