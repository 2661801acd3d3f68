<!-- @component A model's feature weights as bars about zero, the largest first. -->
<script lang="ts">
  import type { FeatureWeight } from '../../app/model/experiment.ts';
  import { scoreText } from '../../app/model/scores.ts';

  const { weights }: { weights: FeatureWeight[] } = $props();

  const sorted = $derived(weights.toSorted((a, b) => b.weight - a.weight));
  const largest = $derived(Math.max(...weights.map(({ weight }) => Math.abs(weight))) || 1);
</script>

<table aria-label="Feature weights">
  <tbody>
    {#each sorted as { feature, weight, meaning } (feature)}
      <tr>
        <th scope="row" title={meaning && feature}>{meaning ?? feature}</th>
        <td class="numeric">{scoreText(weight, true)}</td>
        <td class="bars">
          <i class={{ negative: weight < 0 }} style:width="{(50 * Math.abs(weight)) / largest}%"></i>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: min(100%, 720px);
    border-collapse: collapse;
  }
  th {
    padding: 2px 0;
    font-weight: 400;
    text-align: left;
  }
  .numeric {
    padding: 0 var(--space-3);
    text-align: right;
  }
  .bars {
    width: 45%;
    background: linear-gradient(var(--line-strong), var(--line-strong)) center / 1px 100% no-repeat;
  }
  i {
    display: block;
    height: 10px;
    margin-left: 50%;
    background: var(--accent);
  }
  .negative {
    translate: -100%;
    background: var(--ink-soft);
  }
</style>
