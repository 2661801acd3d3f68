<!-- @component Asks for a format and a place, and writes the summary there. -->
<script lang="ts">
  import type { SummaryKind } from '../../app/api/summaries.ts';
  import { toFileName } from '../../app/model/file-name.ts';
  import type { SummaryFormat } from '../../app/model/summary.ts';
  import { call } from '../shared/api.svelte.ts';
  import Chooser from '../shared/Chooser.svelte';
  import { notifyWritten } from '../shared/project-files.ts';
  import { fileNameOf } from '../shared/wording.ts';

  const { topic, kind, onclose }: { topic: string; kind: SummaryKind; onclose: () => void } = $props();

  const FILE_KINDS = { generated: 'system', own: 'human', community: 'community', abstract: 'abstract' };

  async function write(format: SummaryFormat): Promise<void> {
    const name = `${toFileName(topic)}.${FILE_KINDS[kind]}.${format}`;
    const [path] = await call('shell.choose', {
      what: 'save',
      title: 'Export the summary',
      name,
      extensions: [format],
    });
    if (!path) return;
    const written = await call('summary.export', { topic, kind, format, path });
    notifyWritten(`Exported ${fileNameOf(path.chosenPath)}.`, path, written);
  }

  const choices = [
    { title: 'Web page', detail: 'one HTML file, with sources and citances', run: () => write('html') },
    { title: 'Markdown', detail: 'with the citances behind each sentence', run: () => write('md') },
    { title: 'Task 2 text', detail: 'a sentence a line', run: () => write('txt') },
  ];
</script>

<Chooser title="Export the summary" {choices} {onclose} />
