<!-- @component The strip beside the paper, which shows where the picks, the candidates and the search hits are, and shades the ranking. -->
<script lang="ts">
  import type { Paper } from '../../app/model/paper.ts';
  import type { SentenceMarks } from './sentence-marks.ts';

  interface Props {
    paper: Paper;
    marks: Map<number, SentenceMarks>;
    /** Sentences, best first. */
    ranked: number[];
    onjump: (sentence: number) => void;
  }
  const { paper, marks, ranked, onjump }: Props = $props();

  const BANDS = 100;
  /** The strength of the shade at the top of the ranking, in percent, and the rank by which it has halved. */
  const SHADE = { most: 55, halved: 8 };
  /** One gradient, which costs the same to draw however deep it goes. */
  const shading = $derived.by(() => {
    if (ranked.length === 0) return undefined;
    const strengths = new Array<number>(BANDS).fill(0);
    for (const [rank, index] of ranked.entries()) {
      const band = Math.floor(((BANDS - 1) * (paper.sentences[index]?.start ?? 0)) / paper.text.length);
      strengths[band] ||= Math.round(SHADE.most / (1 + rank / SHADE.halved));
    }
    const stops = strengths.flatMap((strength, band) => {
      const [from, to] = [band, band + 1].map((edge) => `${(100 * edge) / BANDS}%`);
      const shade = `color-mix(in srgb, var(--accent) ${strength}%, transparent)`;
      return strength > 0 ? `transparent ${from}, ${shade} ${from} ${to}, transparent ${to}` : [];
    });
    return `linear-gradient(${stops.join()})`;
  });
</script>

<!-- The keys reach the same places, so the strip is for the pointer alone. -->
<div aria-hidden="true" data-testid="strip" style:background-image={shading}>
  {#each marks as [index, { picked, rank }] (index)}
    <button
      tabindex="-1"
      aria-label="Sentence {paper.sentences[index]?.sid}"
      class={picked ? 'picked' : rank ? 'candidate' : 'hit'}
      style:top="{(99 * (paper.sentences[index]?.start ?? 0)) / paper.text.length}%"
      onclick={() => onjump(index)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: 14px;
    border-left: 1px solid var(--line);
    background-color: var(--desk);
  }
  button {
    position: absolute;
    left: 2px;
    width: 9px;
    height: 5px;
    border-radius: 2px;
  }
  .picked {
    z-index: 1;
    background: var(--accent);
  }
  .candidate {
    border: 1px solid var(--accent);
  }
  .hit {
    height: 3px;
    background: var(--facet-0);
  }
</style>
