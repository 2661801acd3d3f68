<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { lettersAndDigits } from '../../app/model/citance.ts';
  import { SCISUMM_SCHEME, TAC_SCHEME } from '../../app/model/facets.ts';
  import { notify } from '../shared/activity.svelte.ts';
  import { call } from '../shared/api.svelte.ts';
  import { remember, session } from '../shared/session.svelte.ts';
  import { UNSAVED_GUIDELINES, unsavedGuidelines, type Edited } from './unsaved-guidelines.ts';

  const PRESETS = { "CL-SciSumm's five": SCISUMM_SCHEME, "TAC's six": TAC_SCHEME };

  let unsaved = $state.raw(unsavedGuidelines());
  const { text, facets } = $derived(
    unsaved ?? { text: session.settings.guidelines, facets: session.settings.scheme.facets },
  );
  const named = $derived(
    facets.map((facet) => ({ ...facet, id: facet.id || lettersAndDigits(facet.label), label: facet.label.trim() })),
  );
  const problem = $derived.by(() => {
    const words = named.map(({ label }) => lettersAndDigits(label));
    if (named.length === 0) return 'Add at least one facet.';
    if (words.includes('')) return 'Give each facet a name.';
    const distinct = Math.min(new Set(words).size, new Set(named.map(({ id }) => id)).size);
    return distinct < named.length ? 'Two facets have, or once had, the same name.' : null;
  });

  function keep(edited: Edited | null): void {
    unsaved = edited;
    remember(UNSAVED_GUIDELINES, edited);
  }

  const editFacet = (index: number, change: object): void =>
    keep({ text, facets: facets.with(index, { ...facets[index]!, ...change }) });

  async function save(): Promise<void> {
    await call('team.setGuidelines', { text, scheme: { facets: named } });
    keep(null);
    notify('Saved. Batches that you hand out from now on carry this version.');
  }
</script>

<div class="card stack">
  <div class="columns">
    <label class="field">
      <span>Guidelines</span>
      <textarea class="reading small" rows="16" bind:value={() => text, (typed) => keep({ text: typed, facets })}
      ></textarea>
    </label>
    <div class="field" role="group" aria-label="Facets">
      <span>Facets</span>
      {#each facets as { label, description }, index (index)}
        <div class="row">
          <input
            class="name"
            aria-label="Name of facet {index + 1}"
            placeholder="Name"
            bind:value={() => label, (typed) => editFacet(index, { label: typed })}
          />
          <input
            class="grow"
            aria-label="Meaning of facet {index + 1}"
            placeholder="When to choose it"
            bind:value={() => description, (typed) => editFacet(index, { description: typed })}
          />
          <button
            class="button quiet icon"
            aria-label="Remove facet {index + 1}"
            onclick={() => keep({ text, facets: facets.toSpliced(index, 1) })}
          >
            <X size={14} />
          </button>
        </div>
      {/each}
      <div class="row">
        <button
          class="button"
          onclick={() => keep({ text, facets: [...facets, { id: '', label: '', description: '' }] })}
        >
          Add a facet
        </button>
        {#each Object.entries(PRESETS) as [title, preset] (title)}
          <button class="button quiet" onclick={() => keep({ text, facets: preset.facets })}>Use {title}</button>
        {/each}
      </div>
      <p class="soft">Answers follow a facet that you rename, and keep one that you remove.</p>
    </div>
  </div>
  <div class="row">
    <p class="grow soft" role="status">
      {#if problem}<span class="tag warning">{problem}</span>{:else if unsaved}Not saved yet.{:else}Annotators read this
        with the key <kbd>g</kbd>.{/if}
    </p>
    <button class="button" disabled={!unsaved} onclick={() => keep(null)}>Discard changes</button>
    <button class="button primary" disabled={!unsaved || !!problem} onclick={save}>Save</button>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5);
  }
  .field {
    gap: var(--space-2);
  }
  .name {
    width: 120px;
  }
</style>
