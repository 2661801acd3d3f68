<!-- @component Loads and shows the screen for where the annotator is. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { failureOf } from '../app/model/refusal.ts';
  import { SCREENS, screensFor } from './screens.ts';
  import Empty from './shared/Empty.svelte';
  import { go, session, type Place } from './shared/session.svelte.ts';

  const screen = $derived(
    screensFor(session.project.mode).includes(session.place.screen) ? session.place.screen : 'topics',
  );
  const entry = $derived(SCREENS[screen]);
  const topic = $derived(entry.ofTopic ? session.place.topic : null);

  /** Nearly every visit leads to Annotate, which is loaded once the first screen has had time to show. */
  const PRELOAD_AFTER_MS = 400;
  setTimeout(() => void SCREENS.annotate.load(), PRELOAD_AFTER_MS);
</script>

{#if topic === undefined}
  <Empty title="No topic is open">
    Choose a topic to {entry.title.toLowerCase()}.
    {#snippet actions()}
      <button class="button primary" onclick={() => go({ screen: 'topics' })}>Go to Topics</button>
    {/snippet}
  </Empty>
{:else}
  {#key JSON.stringify([screen, topic])}
    <svelte:boundary onerror={(error) => console.error(error)}>
      {#await entry.load() then loaded}
        {const Shown = loaded.default as Component<{ place: Place }>}
        <Shown place={session.place} />
      {/await}
      {#snippet failed(error, reset)}
        <Empty title="This screen failed">
          {failureOf(error).message} Every saved answer is safe.
          {#snippet actions()}<button class="button primary" onclick={reset}>Try again</button>{/snippet}
        </Empty>
      {/snippet}
    </svelte:boundary>
  {/key}
{/if}
