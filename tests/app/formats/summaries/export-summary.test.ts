import * as fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { exportSummary } from '../../../../app/formats/summaries/export-summary.ts';
import type { SummaryPage } from '../../../../app/formats/summaries/page.ts';
import { SCISUMM_SCHEME } from '../../../../app/model/facets.ts';
import { oneLine, sentenceLine } from '../../../../app/summaries/lines.ts';
import { logTopic } from '../../../support/log-topic.ts';
import { paperOf } from '../../../support/small-topic.ts';

const { paper, link } = logTopic();
const page: SummaryPage = {
  paper,
  scheme: SCISUMM_SCHEME,
  lines: [1, 10].map((index) => sentenceLine(paper, index)),
  links: [link(0, [7], 'method'), link(2, [10], 'results', false), link(3, [10], 'implication')],
  origin: 'Made for a test.',
};

/** A page in which every text that comes from a user is this one. */
function pageOf(text: string): SummaryPage {
  const written = { ...paperOf([text, text, text], text), authors: [text], year: text };
  return {
    paper: written,
    scheme: { facets: [{ id: text, label: text, description: text }] },
    lines: [sentenceLine(written, 1)],
    links: [{ ...link(0, [1, 2], text), citance: { id: 'c', citing: text, text } }],
    origin: text,
  };
}

const elementsOf = (html: string) => DomUtils.findAll(() => true, parseDocument(html).children);
const skeletonOf = (html: string) => elementsOf(html).map(({ name, attribs }) => ({ name, attribs }));

describe('a summary’s exports', () => {
  it('are a sentence a line as Task 2 text', () => {
    expect(exportSummary(page, 'txt')).toBe(`${page.lines[0]!.text}\n${page.lines[1]!.text}\n`);
  });

  it.each(['md', 'html'] as const)('trace each sentence to its citances, and point out drift, as %s', (format) => {
    const written = exportSummary(page, format);
    expect(written).toContain('Sentence 10, Results');
    expect(written).toContain('1 confirmed, 1 proposed');
    expect(written).toContain('Salt water dulls the echo (Quill, 2031).');
    expect(written).toContain('the paper hedges (suggests, could)');
  });

  it.each(['md', 'html'] as const)('give a section’s number once where its title holds it too, as %s', (format) => {
    const sections = paper.sections.map((section) => ({ ...section, number: '1', title: '1 Introduction' }));
    const written = exportSummary({ ...page, paper: { ...paper, sections } }, format);
    expect(written).toContain('1 Introduction');
    expect(written).not.toContain('1 1 Introduction');
  });

  it('make a web page whose every link leads to a place in it, and that loads nothing', () => {
    const elements = elementsOf(exportSummary(page, 'html'));
    const places = elements.flatMap(({ attribs }) => (attribs.id ? `#${attribs.id}` : []));

    expect(elements.flatMap(({ attribs }) => attribs.href ?? attribs.src ?? [])).toEqual(['#s1', '#s10']);
    expect(places).toEqual(['#s1', '#s10', '#s7']);
    expect(elements.filter(({ name }) => name === 'mark').map(DomUtils.textContent)).toEqual(['suggests', 'could']);
  });

  it('keep any markup in a paper as text in the web page', async () => {
    const pieces = fc.constantFrom('<script>', '</title>', '<img src=x onerror=y>', '"', "'", '&lt;', '<!--', ' ', 'a');
    const plain = skeletonOf(exportSummary(pageOf('plain'), 'html'));
    await fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        const text = `a${parts.join('')}`;
        const html = exportSummary(pageOf(text), 'html');
        expect(skeletonOf(html)).toEqual(plain);
        expect(DomUtils.textContent(elementsOf(html).find(({ name }) => name === 'li')!)).toContain(oneLine(text));
      }),
      { seed: 4, numRuns: 50 },
    );
  });

  it('keep markup in a paper as text in Markdown', () => {
    const markdown = exportSummary(pageOf('1. <b>P(f | e)</b> *is* ![x](https://example.org)\n# &amp;'), 'md');
    expect(markdown).toContain(
      String.raw`- 1\. &lt;b&gt;P(f \| e)&lt;/b&gt; \*is\* !\[x\](https\://example.org) \# &amp;amp;`,
    );
    expect(markdown).not.toContain('<');
  });
});
