<!-- @component A facet's name with its colour. -->
<script lang="ts">
  import { facetLabel, type Facet } from '../../app/model/facets.ts';
  import { facetColour } from './facet-colour.ts';
  import { session } from './session.svelte.ts';

  const { facet }: { facet: Facet } = $props();
</script>

<span class="facet">
  <i style:background={facetColour(session.settings.scheme, facet)}></i>{facetLabel(session.settings.scheme, facet)}
</span>

<style>
  .facet {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
  }
  i {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
  }
</style>
