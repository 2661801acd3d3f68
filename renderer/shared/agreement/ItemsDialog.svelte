<!-- @component The citances behind a figure, each with everyone's answer and a way to adjudicate it. -->
<script lang="ts">
  import { PROVENANCE_LABELS, type AgreementItem } from '../../../app/model/agreement.ts';
  import Dialog from '../Dialog.svelte';
  import { go } from '../session.svelte.ts';
  import { counted } from '../wording.ts';
  import OutlineText from './OutlineText.svelte';

  interface Props {
    title: string;
    /** Why the figure is undefined. */
    reason?: string | null;
    items: AgreementItem[];
    nameOf?: (annotator: string) => string;
    onclose: () => void;
  }
  const { title, reason, items, nameOf = (annotator) => annotator, onclose }: Props = $props();

  const BATCH = 50;
  let drawn = $state(BATCH);

  function open({ topic, citance }: AgreementItem): void {
    go({ screen: 'adjudicate', topic, citance });
    onclose();
  }
</script>

<Dialog {title} {onclose} width={820}>
  <div class="stack">
    {#if reason}<p class="callout">Undefined, because {reason}.</p>{/if}
    <p class="soft">{counted(items.length, 'citance')}{items.length > 0 ? '. Choose one to adjudicate it.' : '.'}</p>
    <ul>
      {#each items.slice(0, drawn) as item (item.citance)}
        <li>
          <button onclick={() => open(item)}>
            <span>
              <span class="eyebrow">{item.topic}</span>
              <span class="reading small clamped">{item.text}</span>
            </span>
            <span>
              {#each item.answers.toSorted( (a, b) => nameOf(a.annotator).localeCompare(nameOf(b.annotator)) ) as answer (answer.annotator)}
                <span class="row">
                  <span class="soft truncate name" title={PROVENANCE_LABELS[answer.mode]}>
                    {nameOf(answer.annotator)}
                  </span>
                  <OutlineText outline={answer} />
                </span>
                {#if answer.beforeReveal}
                  <span class="row soft">
                    <span class="name">before the reveal</span><OutlineText outline={answer.beforeReveal} />
                  </span>
                {/if}
              {/each}
              {#if item.topProposal !== null}
                <span class="row soft"><span class="name">Top proposal</span>{item.topProposal}</span>
              {/if}
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#if items.length > drawn}<button class="button" onclick={() => (drawn += BATCH)}>Show more</button>{/if}
  </div>
</Dialog>

<style>
  li {
    border-top: 1px solid var(--line);
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 320px;
    gap: var(--space-5);
    width: 100%;
    padding: var(--space-2);
  }
  li button:hover {
    background: var(--hover);
  }
  .row {
    align-items: baseline;
  }
  .name {
    flex: none;
    width: 130px;
  }
</style>
