<script lang="ts">
  import type { ChosenPath } from '../../app/api/request.ts';
  import Dialog from '../shared/Dialog.svelte';
  import { call } from '../shared/api.svelte.ts';
  import { offerCommands } from '../shared/commands.svelte.ts';
  import Empty from '../shared/Empty.svelte';
  import { liveQuery } from '../shared/live-query.svelte.ts';
  import Page from '../shared/Page.svelte';
  import { PROJECT_ENDING } from '../shared/project-files.ts';
  import { go, recalled, remember, session, type Place } from '../shared/session.svelte.ts';
  import Tabs from '../shared/Tabs.svelte';
  import AgreementView from './AgreementView.svelte';
  import AnnotatorTable from './AnnotatorTable.svelte';
  import ForkList from './ForkList.svelte';
  import GoldTable from './GoldTable.svelte';
  import GuidelinesEditor from './GuidelinesEditor.svelte';
  import HandOutDialog from './HandOutDialog.svelte';
  import MergeDialog from './MergeDialog.svelte';
  import ReleaseDialog from './ReleaseDialog.svelte';
  import SecondLook from './SecondLook.svelte';
  import SendDialog from './SendDialog.svelte';
  import { unsavedGuidelines } from './unsaved-guidelines.ts';

  const { place }: { place: Place } = $props();

  const VIEWS = ['Annotators', 'Agreement', 'Gold', 'Guidelines', 'Second look'] as const;
  type View = (typeof VIEWS)[number];

  const overview = liveQuery(() => call('team.overview', {}));
  let view = $state(recalled<View>('team view') ?? 'Annotators');
  let dialog = $state<'hand-out' | 'send' | 'release' | null>(null);
  let asking = $state(false);
  const onclose = (): void => void (dialog = null);

  const isBatch = $derived(overview.value?.isBatch ?? false);
  const leads = $derived(session.settings.mode === 'assisted' && !isBatch);
  const shown = $derived(leads ? view : 'Annotators');
  const hasTopics = $derived(!!overview.value?.topics.length);
  const lead = $derived.by(() => {
    if (leads) return 'Hand out batches, bring the work back, see how far people agree, and release the gold.';
    if (isBatch) return 'This file is a batch. When you are done, or at any time before, send your work back.';
    return "In this mode you see your own work only, so that other people's answers cannot sway yours.";
  });

  /** What goes out carries the saved guidelines, so changes that are not saved must be decided on first. */
  function sendOut(which: NonNullable<typeof dialog>): void {
    dialog = which;
    asking = unsavedGuidelines() !== null;
  }

  function show(chosen: View): void {
    view = chosen;
    remember('team view', chosen);
  }

  async function bringBack(): Promise<void> {
    const files: ChosenPath[] = await call('shell.choose', {
      what: 'files',
      title: 'Bring back work',
      extensions: [PROJECT_ENDING],
    });
    if (files.length > 0) go({ screen: 'team', files });
  }

  const buttons = $derived([
    { id: 'team.merge', title: leads ? 'Bring back…' : 'Merge a file…', run: bringBack },
    ...(hasTopics
      ? [{ id: 'team.send', title: isBatch ? 'Send back…' : 'Share a copy…', run: () => sendOut('send') }]
      : []),
    ...(hasTopics && leads
      ? [
          { id: 'team.release', title: 'Release…', run: () => sendOut('release') },
          { id: 'team.hand-out', title: 'Hand out…', run: () => sendOut('hand-out') },
        ]
      : []),
  ]);

  offerCommands(() =>
    [
      ...buttons,
      ...(leads ? VIEWS : []).map((name, index) => ({
        id: `team.${name}`,
        title: `Show ${name.toLowerCase()}`,
        keys: [String(index + 1)],
        run: () => show(name),
      })),
    ].map((command) => ({ ...command, group: 'Team' })),
  );
</script>

{#if overview.error}
  <Empty title="The team's work could not be read">{overview.error}</Empty>
{:else if overview.value}
  {const { annotators, forks, topics } = $derived(overview.value)}
  <Page title="Team" {lead}>
    {#snippet actions()}
      {#each buttons as button (button.id)}
        <button class={['button', { primary: button === buttons.at(-1) }]} onclick={button.run}>{button.title}</button>
      {/each}
    {/snippet}
    {#if leads}
      <Tabs label="Team" views={VIEWS} {shown} onshow={show}>
        {#snippet badge(name)}
          {#if name === 'Annotators' && forks.length > 0}<span class="tag warning">{forks.length} to settle</span>{/if}
        {/snippet}
      </Tabs>
    {/if}
    {#if shown === 'Annotators'}
      <AnnotatorTable {annotators} {leads} {isBatch} />
      {#if forks.length > 0}<ForkList {forks} />{/if}
    {:else if shown === 'Agreement'}
      <AgreementView />
    {:else if shown === 'Gold'}
      <GoldTable {topics} />
    {:else if shown === 'Second look'}
      <SecondLook />
    {/if}
    <!-- It stays in the page, so that a look at another view loses no typing. -->
    {#if leads}<div hidden={shown !== 'Guidelines'}><GuidelinesEditor /></div>{/if}
  </Page>

  {#if place.files}
    {#key place.files}<MergeDialog files={place.files} onclose={() => go({ screen: 'team' })} />{/key}
  {:else if dialog && asking}
    <Dialog title="The guidelines are not saved" {onclose}>
      <p>You have changed the guidelines or the facets. Only the saved version would go out.</p>
      {#snippet actions()}
        <button class="button" onclick={() => (asking = false)}>Use the saved version</button>
        <button class="button primary" onclick={() => (onclose(), show('Guidelines'))}>Show my changes</button>
      {/snippet}
    </Dialog>
  {:else if dialog === 'hand-out'}
    <HandOutDialog {topics} known={annotators.map(({ name }) => name)} {onclose} />
  {:else if dialog === 'send'}
    <SendDialog {isBatch} {onclose} />
  {:else if dialog === 'release'}
    <ReleaseDialog {topics} forks={forks.length} {onclose} />
  {/if}
{/if}
