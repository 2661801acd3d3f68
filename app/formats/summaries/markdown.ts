import { facetLabel } from '../../model/facets.ts';
import { choicesText } from '../../model/questions.ts';
import { supportOf, supportText, type Link, type Support } from '../../summaries/evidence.ts';
import { oneLine, quotedLink, sentenceLine, type Line } from '../../summaries/lines.ts';
import { bylineOf, driftNote, LEGEND, placeOf, type SummaryPage } from './page.ts';

/** Escapes what Markdown would read as markup, a link or a formula, or at the start of a line as a list or a rule. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~#$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

export function summaryMarkdown({ paper, scheme, lines, paragraphs, links, origin }: SummaryPage): string {
  const supports = supportOf(links);
  const cited = lines.flatMap(({ id }) => (typeof id === 'number' && supports.get(id)) || []);

  function summaryLine({ id, text }: Line): string {
    const source = typeof id === 'number' ? placeOf(paper, id) : quotedLink(id, links)?.citance.citing;
    return `- ${markdownText(text)}${source ? ` *(${markdownText(source)})*` : ''}`;
  }

  function citanceItem({ citance, confirmed, facets, questions }: Link, sentence: string): string {
    const about = [
      confirmed ? 'confirmed' : 'proposed',
      ...facets.map((facet) => facetLabel(scheme, facet)),
      ...choicesText(scheme.questions, questions),
    ];
    const drift = driftNote(citance.text, sentence);
    const item = `- **${markdownText(citance.citing || 'Unknown paper')}** (${markdownText(about.join(', '))}): ${markdownText(citance.text)}`;
    return drift ? `${item}\n  - *${markdownText(drift)}*` : item;
  }

  function evidence(support: Support): string[] {
    const { text } = sentenceLine(paper, support.sentence);
    return [
      `### ${markdownText(placeOf(paper, support.sentence))}: ${supportText(support)}`,
      `> ${markdownText(text)}`,
      support.links.map((link) => citanceItem(link, text)).join('\n'),
    ];
  }

  const blocks = [
    `# ${markdownText(paper.title || paper.work)}`,
    markdownText(bylineOf(paper)),
    '## Summary',
    markdownText(origin),
    ...(paragraphs?.map(markdownText) ?? [lines.map(summaryLine).join('\n')]),
    ...(cited.length > 0 ? ['## The citances behind it', LEGEND, ...cited.flatMap(evidence)] : []),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
