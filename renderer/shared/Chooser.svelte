<!-- @component A list to pick from by typing: the command palette, the outline. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Choice {
    title: string;
    detail?: string;
    key?: string;
    run: () => unknown;
  }
  const { title, choices, onclose }: { title: string; choices: Choice[]; onclose: () => void } = $props();

  const MOST_SHOWN = 200;
  const id = $props.id();
  let typed = $state('');
  let active = $state(0);
  const shown = $derived.by(() => {
    const words = typed.toLowerCase().split(/\s+/);
    const fits = ({ title, detail = '' }: Choice): boolean =>
      words.every((word) => `${title} ${detail}`.toLowerCase().includes(word));
    return choices.filter(fits).slice(0, MOST_SHOWN);
  });

  function choose(choice: Choice | undefined): void {
    if (!choice) return;
    onclose();
    // Once the dialog has gone, so that the choice may move the focus or open another.
    queueMicrotask(choice.run);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) active = (active + step + shown.length) % Math.max(shown.length, 1);
    else if (event.key === 'Enter') choose(shown[active]);
    else return;
    event.preventDefault();
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog {title} {onclose} bare width={560}>
  <input
    role="combobox"
    aria-label={title}
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={shown.length > 0 ? `${id}-${active}` : undefined}
    placeholder="{title}: type to filter"
    bind:value={typed}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label={title}>
    {#each shown as choice, index (choice)}
      <button
        id="{id}-{index}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={index === active}
        onclick={() => choose(choice)}
        onpointermove={() => (active = index)}
      >
        <span class="grow truncate">{choice.title}</span>
        <span class="soft">{choice.detail}</span>
        {#if choice.key}<kbd>{choice.key}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if shown.length === 0}<p class="soft">Nothing matches. Try fewer words.</p>{/if}
</Dialog>

<style>
  input[role='combobox'] {
    width: 100%;
    padding: var(--space-3) var(--space-4);
    border-width: 0 0 1px;
    border-color: var(--line);
    border-radius: 0;
    outline: 0;
    background: none;
    font-size: var(--text-l);
  }
  [role='listbox'] {
    max-height: 52vh;
    padding: var(--space-1);
    overflow: auto;
  }
  button {
    width: 100%;
    padding: 6px var(--space-3);
    border-radius: var(--radius);
  }
  [aria-selected='true'] {
    background: var(--accent-wash);
  }
  p {
    padding: 0 var(--space-4) var(--space-3);
  }
</style>
