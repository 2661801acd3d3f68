<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import type { TopicRow } from '../../app/api/project.ts';
  import { go, session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import FacetMix from './FacetMix.svelte';

  const { topic, onnear, onedit }: { topic: TopicRow; onnear: () => void; onedit: () => void } = $props();
  const { id, title, sentences, citances, answered, flagged, others, facets } = $derived(topic);
</script>

<tr data-topic={id} class={{ latest: session.place.topic === id }}>
  <th scope="row">
    <button
      class="reading small truncate"
      elementtiming="topic"
      data-row
      {title}
      onfocus={onnear}
      onpointerenter={onnear}
      onclick={() => go({ screen: 'annotate', topic: id })}
    >
      {title || 'Untitled paper'}
    </button>
    <p class="soft truncate">{id} · {counted(sentences, 'sentence')}</p>
  </th>
  <td>
    <progress aria-label="Answered by you" value={answered} max={citances || 1}></progress>
    <p class="soft numeric">{answered} of {citances}</p>
  </td>
  <td><FacetMix {facets} /></td>
  <td>
    {#if others.answered > 0}
      <span class="numeric">{others.answered} answered</span>
      <p class="soft truncate" title={others.annotators.join('; ')}>{others.annotators.join('; ')}</p>
    {/if}
  </td>
  <td class="numeric">
    {#if flagged > 0}<span class="tag warning"><Flag size={10} /> {flagged}</span>{/if}
  </td>
  <td class="more">
    <button
      class="button quiet icon"
      tabindex="-1"
      aria-label="Rename or remove {id}"
      title="Rename or remove (F2)"
      onclick={onedit}
    >
      <Ellipsis size={14} />
    </button>
  </td>
</tr>

<style>
  tr {
    position: relative;
    height: 58px;
  }
  tr:hover,
  tr:focus-within {
    background: var(--hover);
  }
  .latest {
    box-shadow: inset 3px 0 var(--accent);
  }
  .more {
    padding: 0;
  }
  .more button {
    position: relative;
    opacity: 0;
  }
  tr:is(:hover, :focus-within) .more button {
    opacity: 1;
  }
  th button {
    display: block;
    max-width: 100%;
    font-weight: 560;
  }
  /* The whole row opens the topic. */
  th button::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  progress {
    display: block;
    margin-bottom: var(--space-1);
  }
  p {
    font-size: var(--text-s);
    font-weight: 400;
  }
</style>
