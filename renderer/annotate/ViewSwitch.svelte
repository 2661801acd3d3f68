<script lang="ts">
  let { pdf = $bindable(), pane }: { pdf: boolean; pane: string } = $props();
</script>

<div class="row" role="group" aria-label="View of the {pane}">
  <button class="button quiet" aria-pressed={!pdf} onclick={() => (pdf = false)}>Text</button>
  <button class="button quiet" aria-pressed={pdf} onclick={() => (pdf = true)}>PDF</button>
</div>

<style>
  div {
    gap: 0;
  }
  button {
    height: 24px;
    padding: 0 var(--space-2);
  }
</style>
