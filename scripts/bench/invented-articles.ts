import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomBelow, seededRandom } from '../../app/learning/random.ts';

const SYLLABLES = 'ba ke li mo nu ra se ti vo wu dar fen gil hom jun pal rin sol tam ver'.split(' ');
/** The size of a usual article in PubMed Central. */
const [PARAGRAPHS, SENTENCES, WORDS, REFERENCES] = [40, 6, 22, 50];
/** So many of an article's references are to others in the folder. */
const LINKS = 5;

/** Writes distinct JATS articles of random words, each of which cites a few of the others. */
export function writeInventedArticles(folder: string, count: number): void {
  const random = seededRandom(count);
  const word = (): string => Array.from({ length: 3 }, () => SYLLABLES[randomBelow(random, SYLLABLES.length)]).join('');
  const words = (length: number): string =>
    Array.from({ length }, word)
      .join(' ')
      .replace(/^./, (first) => first.toUpperCase());
  const work = (): { title: string; name: string; year: number } => ({
    title: words(9),
    name: `<name><surname>${words(1)}</surname><given-names>A</given-names></name>`,
    year: 2000 + randomBelow(random, 30),
  });
  const works = Array.from({ length: count }, work);
  mkdirSync(folder);
  for (const [index, { title, name, year }] of works.entries()) {
    const references = Array.from({ length: REFERENCES }, (_, at) => {
      const cited = at < LINKS ? works[(index + 1 + randomBelow(random, count - 1)) % count]! : work();
      return `<ref id="r${at}"><element-citation>${cited.name}<article-title>${cited.title}</article-title><source>${words(2)}</source><year>${cited.year}</year></element-citation></ref>`;
    });
    const paragraphs = Array.from({ length: PARAGRAPHS }, (_, at) => {
      const rest = Array.from({ length: SENTENCES - 1 }, () => `${words(WORDS)}.`);
      return `<p>${words(WORDS)} [<xref ref-type="bibr" rid="r${at}">${at + 1}</xref>]. ${rest.join(' ')}</p>`;
    });
    writeFileSync(
      join(folder, `article-${index}.xml`),
      `<article><front><article-meta><title-group><article-title>${title}</article-title></title-group>
<contrib-group><contrib>${name}</contrib></contrib-group><pub-date><year>${year}</year></pub-date></article-meta></front>
<body><sec><title>Results</title>${paragraphs.join('\n')}</sec></body><back><ref-list>${references.join('\n')}</ref-list></back></article>`,
    );
  }
}
