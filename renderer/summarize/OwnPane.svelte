<!-- @component Where the annotator writes their own summary. -->
<script lang="ts">
  import { offerCommands } from '../shared/commands.svelte.ts';
  import type { OwnSummary } from './own-summary.svelte.ts';

  interface Props {
    own: OwnSummary;
    /** Their differing texts from two computers. */
    rivals: string[];
    /** The selected sentence. */
    quotable: string | undefined;
  }
  const { own, rivals, quotable }: Props = $props();

  let field = $state<HTMLTextAreaElement>();

  /** By the field's own editing command, the only way that keeps its undo history. */
  function editField(command: 'insertText' | 'undo' | 'redo', text?: string): void {
    field?.focus();
    document.execCommand(command, false, text);
  }

  function quote(): void {
    if (!quotable || !field) return;
    const before = field.value.slice(0, field.selectionStart);
    editField('insertText', `${/\S$/.test(before) ? ' ' : ''}${quotable} `);
  }

  offerCommands(() =>
    [
      { id: 'summary.write', title: 'Write', keys: ['w'], run: () => field?.focus() },
      { id: 'summary.quote', title: 'Quote the sentence in my summary', keys: ['p'], run: quote },
      { id: 'undo', title: 'Undo', keys: ['Mod+Z'], run: () => editField('undo') },
      { id: 'redo', title: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => editField('redo') },
    ].map((command) => ({ ...command, group: 'My own summary' })),
  );
</script>

<div class="own stack">
  {#if own.failure}
    <div class="callout danger row" role="alert">
      <span class="grow">Not saved. {own.failure} Your text is kept on this computer.</span>
      <button class="button" onclick={() => own.save()}>Try again</button>
    </div>
  {/if}
  {#if rivals.length > 0}
    <div class="callout warning stack">
      <p>This summary was changed on two computers. Keep one of the texts, or write below to replace both.</p>
      {#each rivals as rival, index (index)}
        <div class="row">
          <p class="grow reading small">{rival || '(empty)'}</p>
          <button class="button" onclick={() => (own.text = rival)}>Keep this</button>
        </div>
      {/each}
    </div>
  {/if}
  <textarea
    class="reading"
    aria-label="My own summary"
    placeholder="What did this paper contribute? Write it in your own words. It is saved as you type."
    bind:this={field}
    bind:value={own.text}
    onblur={() => own.save()}
    onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>
</div>

<style>
  .own {
    flex: 1;
    padding: var(--space-1);
  }
  .own textarea {
    flex: 1;
    min-height: 200px;
    padding: var(--space-3) var(--space-4);
    resize: none;
  }
  .callout .button {
    color: var(--ink);
  }
</style>
