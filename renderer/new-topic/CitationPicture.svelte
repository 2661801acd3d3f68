<!-- @component Who cites whom: papers from the oldest down, with an arc for each link. -->
<script lang="ts">
  import type { FolderPaper } from '../../app/api/papers.ts';
  import { byText } from '../../app/model/identity.ts';
  import { counted } from '../shared/wording.ts';

  const { papers, current }: { papers: FolderPaper[]; current: string | null } = $props();

  /** More would not be legible. The best linked are drawn. */
  const MOST_DRAWN = 28;
  const [WIDTH, AXIS, STEP, LABEL_LENGTH] = [232, 112, 19, 16];

  const links = $derived(
    papers.flatMap(({ id: cited, citedBy }) => citedBy.map(({ id: citing }) => ({ cited, citing }))),
  );
  const degrees = $derived(
    Map.groupBy(
      links.flatMap(({ cited, citing }) => [cited, citing]),
      (id) => id,
    ),
  );
  const drawn = $derived(
    papers
      .filter(({ id }) => degrees.has(id))
      .sort((a, b) => degrees.get(b.id)!.length - degrees.get(a.id)!.length)
      .slice(0, MOST_DRAWN)
      .sort((a, b) => byText(a.year || '9', b.year || '9') || b.citedBy.length - a.citedBy.length),
  );
  const heights = $derived(new Map(drawn.map(({ id }, index) => [id, (index + 0.5) * STEP])));
  const arcs = $derived(
    links.flatMap(({ cited, citing }) => {
      const [from, to] = [heights.get(citing), heights.get(cited)];
      if (from === undefined || to === undefined) return [];
      const bulge = AXIS + 14 + (1.15 * (WIDTH - AXIS) * Math.abs(from - to)) / (drawn.length * STEP);
      return { path: `M${AXIS} ${from}C${bulge} ${from} ${bulge} ${to} ${AXIS} ${to}`, cited, citing };
    }),
  );
  const label = (id: string): string => (id.length > LABEL_LENGTH ? `${id.slice(0, LABEL_LENGTH - 1)}…` : id);
</script>

<section class="card" aria-labelledby="who-cites-whom">
  <h2 id="who-cites-whom">Who cites whom</h2>
  <svg
    viewBox="0 0 {WIDTH} {drawn.length * STEP}"
    role="img"
    aria-label="{counted(links.length, 'link')} among {counted(degrees.size, 'paper')}"
  >
    {#each arcs as { path, cited, citing }, index (index)}
      <path d={path} class={{ cited: cited === current, citing: citing === current }} />
    {/each}
    {#each drawn as { id, citedBy } (id)}
      <g
        class={{ current: id === current, uncited: citedBy.length === 0 }}
        transform="translate({AXIS} {heights.get(id)})"
      >
        <circle r={Math.min(2.5 + Math.sqrt(citedBy.length), 8)} />
        <text x="-12" dy="0.35em">{label(id)}</text>
      </g>
    {/each}
  </svg>
  <p class="soft">
    The oldest first{degrees.size > drawn.length ? `; the ${drawn.length} best linked of ${degrees.size}` : ''}. Larger
    dots are cited more.
  </p>
</section>

<style>
  section {
    position: sticky;
    top: var(--space-4);
  }
  svg {
    display: block;
    width: 100%;
    margin: var(--space-2) 0;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: var(--line-strong);
  }
  .cited {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .citing {
    stroke: var(--ink);
  }
  circle {
    fill: var(--ink-soft);
    stroke: var(--ink-soft);
  }
  .uncited circle {
    fill: var(--paper);
  }
  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
    text-anchor: end;
  }
  .current :is(circle, text) {
    fill: var(--accent);
    font-weight: 600;
  }
  p {
    font-size: var(--text-s);
  }
</style>
