import { escapeUTF8 } from 'entities/escape';
import { facetLabel, type Facet, type FacetScheme } from '../../model/facets.ts';
import type { Paper } from '../../model/paper.ts';
import { choicesText } from '../../model/questions.ts';
import { splitAtHedges } from '../../summaries/claim-drift.ts';
import { driftOf, supportOf, supportText, type Link, type Support } from '../../summaries/evidence.ts';
import { countWords, linesText, quotedLink, sentenceLine, type Line } from '../../summaries/lines.ts';
import { FACET_COLOURS, PAGE_STYLE } from './html-style.ts';
import { bylineOf, driftNote, LEGEND, placeOf, type SummaryPage } from './page.ts';

interface Markup {
  source: string;
}
type Part = Markup | string | number | null | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (typeof part === 'string' || typeof part === 'number') return escapeUTF8(String(part));
  return !part ? '' : 'source' in part ? part.source : part.map(sourceOf).join('');
}

/** A template in which every value is escaped, unless it came from this template. */
function markup(pieces: TemplateStringsArray, ...parts: Part[]): Markup {
  return { source: pieces.map((piece, index) => piece + sourceOf(parts[index])).join('') };
}

function colourClass(scheme: FacetScheme, facet: Facet | undefined): string {
  const place = scheme.facets.findIndex(({ id }) => id === facet);
  return place < 0 ? '' : `colour-${place % FACET_COLOURS.length}`;
}

function facetName(scheme: FacetScheme, facet: Facet): Markup {
  return markup`<span class="facet ${colourClass(scheme, facet)}">${facetLabel(scheme, facet)}</span>`;
}

function heatStrip({ paper, scheme }: SummaryPage, supports: Support[]): Markup {
  const length = paper.sentences.length;
  const width = Math.max(0.9, length / 250);
  const bars = supports.map(({ sentence, weight, facets }) => {
    const height = (0.15 + (0.85 * weight) / supports[0]!.weight).toFixed(2);
    return markup`<rect class="${colourClass(scheme, facets[0])}" x="${sentence}" y="-${height}" width="${width}" height="${height}"/>`;
  });
  const facets = new Set(supports.flatMap((support) => support.facets.slice(0, 1)));
  return markup`<figure>
<svg viewBox="0 -1 ${length + width} 1" preserveAspectRatio="none" role="img" aria-label="Where the paper is cited">${bars}</svg>
<figcaption><span>How often each sentence is cited, from the title to the end</span>${[...facets].map((facet) => facetName(scheme, facet))}</figcaption>
</figure>`;
}

function summaryLine({ scheme, paper, links }: SummaryPage, { id, text }: Line, support?: Support): Markup {
  const quoted = quotedLink(id, links)?.citance.citing;
  const facet = support?.facets[0];
  const note =
    typeof id === 'number'
      ? markup`<a href="#s${id}">Sentence ${paper.sentences[id]!.sid}</a>
${facet && facetName(scheme, facet)}${support && markup`<span>${supportText(support)}</span>`}`
      : quoted && `From ${quoted}`;
  return markup`<li><p class="reading">${text}</p>${note && markup`<p class="note">${note}</p>`}</li>\n`;
}

function citanceItem(scheme: FacetScheme, { citance, confirmed, facets, questions }: Link, cited: string): Markup {
  const status = confirmed ? 'confirmed' : 'proposed';
  const drift = driftNote(citance.text, cited);
  return markup`<li class="citance ${status}">
<p class="about"><b>${citance.citing}</b><span>${status}</span>${facets.map((facet) => facetName(scheme, facet))}${choicesText(scheme.questions, questions).map((text) => markup`<span>${text}</span>`)}</p>
<p class="reading">${citance.text}</p>${drift && markup`<p class="drift">${drift}</p>`}</li>\n`;
}

function neighbour(paper: Paper, sentence: number, step: -1 | 1): Part {
  const inSection = paper.sentences[sentence + step]?.section === paper.sentences[sentence]!.section;
  return inSection && markup`<span class="soft">${sentenceLine(paper, sentence + step).text}</span>`;
}

/** A sentence between its neighbours, and the citances that point to it. */
function sourceCard({ paper, scheme }: SummaryPage, sentence: number, links: Link[] = []): Markup {
  const { text } = sentenceLine(paper, sentence);
  const hedges = driftOf({ links }, text) ?? [];
  const pieces = splitAtHedges(text, hedges).map((piece) =>
    piece.hedge ? markup`<mark>${piece.text}</mark>` : piece.text,
  );
  return markup`<article class="card" id="s${sentence}">
<h3>${placeOf(paper, sentence)}</h3>
<p class="reading">${neighbour(paper, sentence, -1)} <span class="cited">${pieces}</span> ${neighbour(paper, sentence, 1)}</p>
${links.length > 0 ? markup`<ul>${links.map((link) => citanceItem(scheme, link, text))}</ul>` : markup`<p class="soft">No citance points to this sentence.</p>`}
</article>\n`;
}

function section(title: string, lead: string, content: Markup[]): Part {
  return content.length > 0 && markup`<section>\n<h2>${title}</h2>\n<p class="soft">${lead}</p>\n${content}</section>`;
}

/** One page that needs no other file, runs no script and asks nothing of the network. */
export function summaryHtml(page: SummaryPage): string {
  const { paper, lines, paragraphs, links, origin } = page;
  const supports = supportOf(links);
  const quoted = new Set(lines.map(({ id }) => id).filter((id) => typeof id === 'number'));
  const leftOut = [...supports.keys()].filter((sentence) => !quoted.has(sentence));
  const card = (sentence: number): Markup => sourceCard(page, sentence, supports.get(sentence)?.links);
  const items = lines.map((line) =>
    summaryLine(page, line, typeof line.id === 'number' ? supports.get(line.id) : undefined),
  );
  const summary = paragraphs
    ? markup`<div class="card prose">\n${paragraphs.map((text) => markup`<p class="reading">${text}</p>\n`)}</div>`
    : markup`<ol class="card summary">\n${items}</ol>`;
  const title = paper.title || paper.work;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ source: PAGE_STYLE }}</style>
</head>
<body>
<main>
<header>
<p class="eyebrow">Summary in ${countWords(linesText(lines))} words</p>
<h1>${title}</h1>
<p class="soft">${bylineOf(paper)}</p>
${supports.size > 0 && heatStrip(page, [...supports.values()])}
</header>
${section('Summary', origin, [summary])}
${section('Sources', LEGEND, [...quoted].map(card))}
${section(quoted.size > 0 ? 'Also cited' : 'What is cited', quoted.size > 0 ? 'The most cited first.' : LEGEND, leftOut.map(card))}
<footer>Made with Citespan. Quoted sentences belong to their authors.</footer>
</main>
</body>
</html>
`.source;
}
