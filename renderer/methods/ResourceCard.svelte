<!-- @component The vectors or the lexicon in use, and the way to a lab's own. -->
<script lang="ts">
  import { runJob } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';

  const { resource, path }: { resource: 'vectors' | 'lexicon'; path: string | undefined } = $props();

  const ABOUT = {
    vectors: {
      title: 'Word vectors',
      bundled: 'Bundled: trained on ScisummNet',
      formats: 'word2vec (binary or text), GloVe or fastText .vec',
      async describe() {
        const { words, dimensions, threshold, limited } = await call('methods.vectors', {});
        return `${limited ? 'The first ' : ''}${counted(words, 'word')}, ${dimensions} dimensions, τ = ${threshold.toFixed(2)}`;
      },
    },
    lexicon: {
      title: 'Lexicon',
      bundled: 'Bundled: WordNet',
      formats: 'MeSH (XML or ASCII), OBO, UMLS MRCONSO.RRF or a list of synonyms',
      async describe() {
        const { concepts, terms } = await call('methods.lexicon', {});
        return `${counted(concepts, 'concept')}, ${counted(terms, 'term')}`;
      },
    },
  };
  const about = $derived(ABOUT[resource]);
  const figures = liveQuery(
    () => (void path, about.describe()),
    () => false,
  );

  async function load(): Promise<void> {
    const [file] = await call('shell.choose', { what: 'file', title: `Choose a file: ${about.formats}` });
    if (file) await runJob(`Reading ${fileNameOf(file.chosenPath)}`, 'methods.load', { resource, path: file });
  }
</script>

<section class="card stack" aria-label={about.title}>
  <header class="row">
    <h2 class="grow">{about.title}</h2>
    {#if path}
      <button class="button quiet" onclick={() => call('methods.load', { resource, path: null })}>
        Use the bundled
      </button>
    {/if}
    <button class="button" onclick={load}>Load a file…</button>
  </header>
  <div>
    <p class="truncate" title={path}>{path ? fileNameOf(path) : about.bundled}</p>
    <p class={figures.error ? 'callout danger' : 'soft'}>{figures.error ?? figures.value ?? 'Reading…'}</p>
  </div>
  <p class="soft">Reads {about.formats}.</p>
</section>
