<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { TopicRow } from '../../app/api/project.ts';
  import { go, session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import FacetMix from './FacetMix.svelte';

  const { topic, onnear }: { topic: TopicRow; onnear: () => void } = $props();
  const { id, title, sentences, citances, answered, flagged, others, facets } = $derived(topic);
</script>

<tr class={{ latest: session.place.topic === id }}>
  <th scope="row">
    <button
      class="reading small truncate"
      elementtiming="topic"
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
  button {
    display: block;
    max-width: 100%;
    font-weight: 560;
  }
  /* The whole row opens the topic. */
  button::after {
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
