import { areaY, dot, line, plot, text } from '@observablehq/plot';

export interface Point {
  method: string;
  x: number;
  y: number | null;
  low?: number | null;
  high?: number | null;
}

export interface Lines {
  title: string;
  x: string;
  y: string;
  points: Point[];
  height?: number;
}

/** With more places than this on the x axis, the points get no marks of their own. */
const MOST_MARKED = 20;

/** In pixels. Few letters of the legend are wider than `LETTER_WIDTH`. */
const LEAST_PLOT_WIDTH = 400;
const LETTER_WIDTH = 7;
const LEGEND_INDENT = 36;
const LEGEND_STEP = 20;

/** An SVG with its legend inside. Without `colours` it takes the library's, which need no style sheet. */
export function drawCurve({ title, x, y, points, height = 360 }: Lines, width: number, colours?: string[]): Element {
  const methods = [...new Set(points.map(({ method }) => method))];
  const places = [...new Set(points.map((point) => point.x))];
  const isMarked = places.length <= MOST_MARKED;
  const legend = methods.flatMap((method, index) => {
    const place = { frameAnchor: 'top-right', dy: index * LEGEND_STEP } as const;
    return [
      dot([{ method }], { ...place, dx: 24, fill: 'method', symbol: 'method', r: 4 }),
      text([method], { ...place, dx: LEGEND_INDENT, textAnchor: 'start', lineAnchor: 'middle' }),
    ];
  });
  const legendWidth = LEGEND_INDENT + LETTER_WIDTH * (Math.max(...methods.map(({ length }) => length)) + 1);
  return plot({
    width: Math.max(width, LEAST_PLOT_WIDTH + legendWidth),
    height: Math.max(height, (methods.length + 3) * LEGEND_STEP),
    marginRight: legendWidth,
    marginLeft: 48,
    marginTop: 32,
    marginBottom: 44,
    style: { fontSize: '12px', fontFamily: 'inherit' },
    ariaLabel: title,
    x: {
      label: x,
      labelAnchor: 'center',
      labelArrow: false,
      ticks: isMarked ? places : undefined,
      tickFormat: 'd',
    },
    y: { label: y, labelArrow: false, grid: true, zero: true, nice: true },
    color: { domain: methods, range: colours },
    symbol: { domain: methods },
    marks: [
      areaY(points, { x: 'x', y1: 'low', y2: 'high', z: 'method', fill: 'method', fillOpacity: 0.12 }),
      line(points, { x: 'x', y: 'y', stroke: 'method' }),
      dot(isMarked ? points : [], { x: 'x', y: 'y', fill: 'method', symbol: 'method', r: 4 }),
      ...legend,
    ],
  });
}
