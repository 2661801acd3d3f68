import { citanceId, type Citance } from '../../app/model/citance.ts';
import { buildPaper, type Paper } from '../../app/model/paper.ts';
import { importedRevision } from '../../app/model/revision.ts';
import { sentenceSpans } from '../../app/model/spans.ts';

/** An invented paper whose sids are its sentences' indexes, the title being 0. */
export function paperOf(sentences: string[], work = 'Z31-0001') {
  const [title, ...body] = sentences.map((text, sid) => ({ sid, ssid: String(sid), text }));
  return buildPaper({
    work,
    origin: 'corpus',
    sections: [
      { kind: 'title', number: '', title: '', sentences: [title!] },
      { kind: 'body', number: '1', title: 'Introduction', sentences: body },
    ],
  });
}

export function citancesOf(paper: Paper, texts: string[]): Citance[] {
  return texts.map((text, position) => {
    const citance = { cited: paper.work, citing: `Y32-${position}`, text };
    const listing = { by: null, position, number: String(position + 1), cells: {} };
    return { ...citance, id: citanceId(citance, 0), marker: '', sids: [], listing };
  });
}

/** The rows of a topic without answers. */
export function topicRows(paper: Paper, citances: Citance[]) {
  const { work } = paper;
  const edition = importedRevision({
    kind: 'edition',
    topic: work,
    subject: work,
    author: '',
    body: { paper: paper.id },
  });
  return { papers: [paper], citances, revisions: [edition] };
}

export function judgementOf(paper: Paper, sentences: number[], facets = ['method']) {
  const answer = { kind: 'spans' as const, paper: paper.id, spans: sentenceSpans(paper, sentences), facets };
  return { answer, shown: 'blind' as const, unsure: false, note: '' };
}
