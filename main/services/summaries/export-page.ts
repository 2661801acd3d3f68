import type { Written } from '../../../app/api/request.ts';
import type { SummaryKind } from '../../../app/api/summaries.ts';
import type { InputOf } from '../../../app/api/table.ts';
import { exportSummary } from '../../../app/formats/summaries/export-summary.ts';
import type { SummaryPage } from '../../../app/formats/summaries/page.ts';
import { confirmedLinks } from '../../../app/summaries/evidence.ts';
import { abstractLines, communityLines } from '../../../app/summaries/lines.ts';
import { sentenceTexts } from '../../../app/text/sentences.ts';
import { writeText } from '../outputs/write.ts';
import { presentAnnotator, schemeOf } from '../project/settings.ts';
import type { Workspace } from '../workspace.ts';
import { generatedSummary } from './generated.ts';
import { generatedOrigin } from './origin.ts';
import { ownSummary, visibleTopic } from './written.ts';

/** The summary as the screen shows it. */
async function pageOf(workspace: Workspace, id: string, kind: SummaryKind): Promise<SummaryPage> {
  const topic = visibleTopic(workspace, id);
  const { paper } = topic;
  const page = { paper, scheme: schemeOf(workspace.store), links: confirmedLinks(topic) };
  switch (kind) {
    case 'abstract':
      return { ...page, lines: abstractLines(paper), origin: 'The authors’ own abstract.' };
    case 'community':
      return { ...page, lines: communityLines(paper, page.links), origin: 'Every sentence that an answer cites.' };
    case 'own': {
      const written = ownSummary(workspace, id).text.trim();
      const paragraphs = written.split(/\n\s*/);
      const lines = sentenceTexts(written).map((text, at) => ({ id: `own:${at}`, text }));
      return { ...page, lines, paragraphs, origin: `Written by ${presentAnnotator(workspace)}.` };
    }
    case 'generated': {
      const { lines, links, edits, stale } = await generatedSummary(workspace, id);
      const edited = [edits.pinned, edits.removed, edits.order].some((ids) => ids.length > 0);
      const counted = links.filter(({ weight }) => weight > 0);
      const remarks = [
        generatedOrigin(edits.method, counted),
        edited && `Edited by ${presentAnnotator(workspace)}.`,
        stale?.citances && 'Some answers have changed since.',
      ];
      return { ...page, lines, links, origin: remarks.filter(Boolean).join(' ') };
    }
  }
}

export async function exportPage(workspace: Workspace, input: InputOf<'summary.export'>): Promise<Written> {
  return writeText(
    workspace,
    input.path.chosenPath,
    exportSummary(await pageOf(workspace, input.topic, input.kind), input.format),
  );
}
