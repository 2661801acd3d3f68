<!-- @component Which paper is cited: a file for a new topic, or a topic that the project has. -->
<script lang="ts">
  import type { TopicReview } from '../../app/api/papers.ts';
  import type { TopicRow } from '../../app/api/project.ts';
  import { counted, fileNameOf } from '../shared/wording.ts';
  import type { Draft } from './draft.svelte.ts';

  interface Props {
    draft: Draft;
    review: TopicReview | null | undefined;
    topics: TopicRow[];
    /** The project already has a topic with the new one's id. */
    isTaken: boolean;
    problem: string | null;
  }
  const { draft, review, topics, isTaken, problem }: Props = $props();
</script>

<section class="card stack" aria-labelledby="reference-paper">
  <h2 id="reference-paper">Reference paper</h2>
  {#if topics.length > 0}
    <label class="field">
      <span>Add to</span>
      <select bind:value={() => draft.extending, (topic) => draft.extend(topic)}>
        <option value={null}>A new topic</option>
        {#each topics as { id, title } (id)}<option value={id}>{id}: {title}</option>{/each}
      </select>
    </label>
  {/if}
  {#if draft.reference}
    <label class="field">
      <span>File</span>
      <select bind:value={() => draft.reference?.file ?? null, (file) => draft.pickReference(file)}>
        {#each draft.papers as { file, title } (file)}<option value={file}>{fileNameOf(file)}: {title}</option>{/each}
      </select>
    </label>
    {#each draft.reference.notices as { message }, index (index)}<p class="callout warning">{message}</p>{/each}
  {/if}
  {#if draft.plan}
    <label class="field">
      <span>Title</span>
      <textarea
        class="reading small"
        value={draft.typed.title ?? review?.title}
        placeholder={review?.title}
        oninput={({ currentTarget }) => draft.type({ title: currentTarget.value })}></textarea>
    </label>
    <label class="field">
      <span>Authors</span>
      <textarea
        value={draft.typed.authors ?? review?.authors.join(', ')}
        placeholder={review?.authors.join(', ')}
        oninput={({ currentTarget }) => draft.type({ authors: currentTarget.value })}></textarea>
    </label>
    <div class="row">
      <label class="field year">
        <span>Year</span>
        <input
          inputmode="numeric"
          value={draft.typed.year ?? review?.year}
          placeholder={review?.year}
          oninput={({ currentTarget }) => draft.type({ year: currentTarget.value })}
        />
      </label>
      {#if draft.extending === null}
        <label class="field grow">
          <span>Topic id</span>
          <input
            value={draft.id}
            aria-invalid={isTaken}
            oninput={({ currentTarget }) => draft.typeId(currentTarget.value)}
          />
        </label>
      {/if}
    </div>
    {#if isTaken}
      <p class="callout warning" role="alert">
        The project already has a topic with this id. Choose another, or
        <button class="link" onclick={() => draft.extend(draft.id.trim())}>add these papers to it</button>.
      </p>
    {:else if problem}
      <p class="callout danger" role="alert">{problem}</p>
    {:else if review}
      <p class="soft">
        {counted(review.sentences, 'sentence')}. Citances are found by this title, these authors and this year.
      </p>
    {/if}
  {:else}
    <p class="soft">
      None of these files is a paper that can be read. Add the paper that is cited{topics.length > 0
        ? ', or choose its topic'
        : ''}.
    </p>
  {/if}
</section>

<style>
  section {
    position: sticky;
    top: var(--space-4);
  }
  textarea {
    max-height: 9lh;
    field-sizing: content;
    resize: none;
  }
  select {
    width: 100%;
    text-overflow: ellipsis;
  }
  .year {
    width: 72px;
  }
</style>
