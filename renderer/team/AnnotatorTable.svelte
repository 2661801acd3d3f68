<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AnnotatorRow } from '../../app/api/team.ts';
  import { PROVENANCE_LABELS, type Provenance } from '../../app/model/agreement.ts';
  import type { Mode } from '../../app/model/answer.ts';
  import { call } from '../shared/api.svelte.ts';
  import { session } from '../shared/session.svelte.ts';
  import { counted } from '../shared/wording.ts';
  import JoinDialog from './JoinDialog.svelte';
  import { MODES } from './modes.ts';
  import Panel from '../shared/Panel.svelte';

  const { annotators, leads, isBatch }: { annotators: AnnotatorRow[]; leads: boolean; isBatch: boolean } = $props();

  let joining = $state(false);
  /** Those who work in a batch, and whose mode in this file the lead has asked to see. */
  let editing = $state.raw<string[]>([]);

  function duration(seconds: number): string {
    const whole = Math.round(seconds);
    return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
  }

  function handedText({ handedOut }: AnnotatorRow): string {
    return Object.entries(handedOut)
      .map(([mode, count]) => `${counted(count, 'topic')}, ${PROVENANCE_LABELS[mode as Mode].toLowerCase()}`)
      .join(' · ');
  }

  function givenText({ given }: AnnotatorRow): string {
    return Object.entries(given)
      .map(([mode, count]) => `${PROVENANCE_LABELS[mode as Provenance]} ${count}`)
      .join(' · ');
  }
</script>

{#snippet options()}
  <div class="row">
    <label class="row grow">
      <input
        type="checkbox"
        checked={session.settings.learnFromOthers}
        onchange={({ currentTarget }) => call('team.setSteering', { learnFromOthers: currentTarget.checked })}
      />
      Let other people's answers steer proposals
      <span class="soft">Proposals improve sooner, but answers are less independent.</span>
    </label>
    <button class="button" disabled={annotators.length < 2} onclick={() => (joining = true)}>
      Join two spellings…
    </button>
  </div>
{/snippet}

<Panel title="Progress" footer={leads ? options : undefined}>
  <table class="table">
    <thead>
      <tr>
        <th>Annotator</th>
        <th title="In the topics that they were handed or have begun">Answered</th>
        <th>Handed out</th>
        <th>How answered</th>
        <th class="numeric">Unsure</th>
        <th class="numeric" title="The median, corrections included">Time per citance</th>
        <th title="A batch keeps its own mode">Mode in this file</th>
      </tr>
    </thead>
    <tbody>
      {#each annotators as row (row.name)}
        <tr>
          <th scope="row">
            {row.name}
            {#each row.spellings as spelling (spelling)}
              <button
                class="tag"
                disabled={!leads}
                aria-label="Part {spelling} from {row.name}"
                title="Count this spelling as another person again"
                onclick={() => call('team.join', { spelling, sameAs: null })}
              >
                also {spelling}<X size={11} />
              </button>
            {/each}
          </th>
          <td>
            {#if row.citances > 0}
              <span class="row numeric">
                <progress value={row.answered} max={row.citances} aria-label="Progress of {row.name}"></progress>
                {row.answered} of {row.citances}
              </span>
            {:else}<span class="soft">None yet</span>{/if}
          </td>
          <td class="soft">{handedText(row)}</td>
          <td class="soft">{givenText(row)}</td>
          <td class="numeric">{row.unsure || ''}</td>
          <td class="numeric">
            {#if row.secondsPerCitance !== null}{duration(row.secondsPerCitance)}
            {:else if row.answered > 0}<span class="soft">not timed</span>{/if}
          </td>
          <td>
            {#if Object.keys(row.handedOut).length > 0 && row.name !== session.shell?.annotator && !editing.includes(row.name)}
              <button class="button quiet" onclick={() => (editing = [...editing, row.name])}>As handed out</button>
            {:else}
              <select
                aria-label="Mode of {row.name}"
                disabled={isBatch}
                value={row.mode}
                onchange={({ currentTarget }) =>
                  call('team.setMode', { annotator: row.name, mode: currentTarget.value as Mode })}
              >
                {#each MODES as mode (mode)}<option value={mode}>{PROVENANCE_LABELS[mode]}</option>{/each}
              </select>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>
{#if leads && annotators.length < 2}
  <p class="soft">
    Nobody else has answered yet. Hand out a batch to each annotator, and drop the files on this window when they come
    back. People can also take turns here, by changing the name at the top.
  </p>
{/if}
{#if joining}<JoinDialog names={annotators.map(({ name }) => name)} onclose={() => (joining = false)} />{/if}

<style>
  tbody th {
    overflow-wrap: anywhere;
  }
  progress {
    width: 110px;
  }
  .tag {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    margin-left: var(--space-1);
  }
</style>
