<script lang="ts">
  import type { Case } from '../../app/api/team.ts';
  import { citanceNumber, sameWording } from '../../app/model/citance.ts';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import { liveQuery } from '../shared/live-query.svelte.ts';

  const { item }: { item: Case } = $props();

  let withContext = $state(false);
  const { id, cited: topic, citing, marker, text } = $derived(item.citance);
  const asked = liveQuery(
    async () => (withContext ? { id, context: await call('annotate.context', { topic, citance: id }) } : null),
    () => false,
  );
  /** Null where the citing paper is missing. */
  const context = $derived(asked.value?.id === id ? asked.value.context : undefined);
  const earlierTexts = $derived.by(() => {
    const given = [
      ...item.answers.map(({ annotator, judgement }) => ({ name: annotator, seen: judgement.givenFor ?? text })),
      ...item.rulings.map(({ givenFor }) => ({ name: 'The ruling', seen: givenFor ?? text })),
    ];
    return [...Map.groupBy(given, ({ seen }) => seen)].filter(([seen]) => !sameWording(seen, text));
  });
  const toggle = (): boolean => (withContext = !withContext);

  offerCommands(() => [
    { id: 'context', title: "Show the citance's context", group: 'Moving', keys: [']'], run: toggle },
  ]);
</script>

<section aria-label="Citance">
  <div class="row">
    <h2 class="eyebrow">Citance {citanceNumber(item.citance)}</h2>
    <span class="soft grow truncate">{[citing, marker].filter(Boolean).join(' · ')}</span>
    {#if context === null}<span class="soft">Its place in the citing paper is not known.</span>{/if}
    <button class="button quiet" aria-pressed={withContext} onclick={toggle}>Context <kbd>]</kbd></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long citance must scroll by keyboard) -->
  <blockquote class="reading" tabindex="0">
    <span class="soft">{context?.before}</span>
    {text || 'The file gives no text for this citance.'}
    <span class="soft">{context?.after}</span>
  </blockquote>
  {#if item.rulings.length > 1}
    <p class="callout warning">
      There are {item.rulings.length} different rulings. Take one of them, or make a new one.
    </p>
  {:else if item.outdated && item.rulings.length > 0}
    <p class="callout warning">
      The text has changed since this ruling. It is left out of the gold until you confirm it.
    </p>
  {:else if item.stale}
    <p class="callout warning">
      Inputs changed: the answers are no longer those that this ruling considered. It stays gold; settle it again to
      confirm it.
    </p>
  {/if}
  {#if item.disputed}
    <p class="callout warning">
      Someone has repaired or rejected this citance otherwise. Settle that on the Team screen.
    </p>
  {/if}
  {#each earlierTexts as [earlier, given] (earlier)}
    <p class="callout">{given.map(({ name }) => name).join(' and ')} had this text: <q>{earlier}</q></p>
  {/each}
</section>

<style>
  section {
    padding: var(--space-1) var(--space-3) var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  blockquote {
    max-width: calc(var(--measure) * 1.5);
    max-height: 21vh;
    overflow: auto;
  }
  p {
    margin-top: var(--space-2);
  }
</style>
