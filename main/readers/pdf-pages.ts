import { join } from 'node:path';
import type * as PdfJs from 'pdfjs-dist';
import { checkLimit } from '../../app/formats/limits.ts';
import { BLANK_PAGE, type PdfPage, type Run } from '../../app/formats/pdf/runs.ts';
import { isPdf } from '../../app/formats/pdf/usability.ts';
import { Unreadable } from '../../app/formats/unreadable.ts';
import type { Report } from '../../app/model/progress.ts';
import { commonest } from '../../app/text/commonest.ts';
import { packageRoot } from '../locations.ts';

/** Text that leans more than this (a tangent) is a margin stamp or an axis label. Scans are a little askew. */
const MAX_SLOPE = 0.1;

/**
 * Joins the two halves of pdf.js within this thread. Its own port copies every message in depth, which is a tenth of
 * the work. Only the object that holds a chunk of text is used again, so only that is copied.
 */
class SharingPort {
  // Node's EventTarget can forget to drop a listener whose signal aborts, and would then hold on to every document.
  readonly #listeners = new Set<(event: { data: object }) => void>();

  addEventListener(
    _: 'message',
    listener: (event: { data: object }) => void,
    { signal }: { signal: AbortSignal },
  ): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  postMessage(message: { chunk?: object }): void {
    const data = message.chunk ? { ...message, chunk: { ...message.chunk } } : message;
    queueMicrotask(() => [...this.#listeners].forEach((listener) => listener({ data })));
  }
}

interface Loaded {
  pdfJs: typeof PdfJs;
  worker: PdfJs.PDFWorker;
}

let loading: Promise<Loaded> | undefined;

/** On loading, pdf.js warns that it has no canvas to draw on. Reading text needs none. */
async function loadPdfJs(): Promise<Loaded> {
  const { warn } = console;
  console.warn = () => undefined;
  try {
    // @ts-expect-error It has no types.
    const { WorkerMessageHandler } = (await import('pdfjs-dist/legacy/build/pdf.worker.mjs')) as {
      WorkerMessageHandler: { initializeFromPort(port: object): void };
    };
    const [pdfJs, port] = [await import('pdfjs-dist/legacy/build/pdf.mjs'), new SharingPort()];
    WorkerMessageHandler.initializeFromPort(port);
    // Its types ask for a whole `Worker`, of which it uses only these two ways to send and to listen.
    return { pdfJs, worker: pdfJs.PDFWorker.create({ port: port as never, verbosity: pdfJs.VerbosityLevel.ERRORS }) };
  } finally {
    console.warn = warn;
  }
}

/** The page is turned so that most of its text is upright, whatever its /Rotate says. */
async function pageOf(page: PdfJs.PDFPageProxy, { Util }: typeof PdfJs): Promise<PdfPage> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item).filter(({ str }) => str !== '');
  // Text that climbs the page, at a quarter turn anticlockwise, needs a quarter turn clockwise.
  const quarterOf = ({ transform }: (typeof items)[number]): number => {
    const [a = 1, b = 0] = transform as number[];
    return (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4 || 0;
  };
  const upright = commonest(items, quarterOf, ({ str }) => str.length) ?? page.rotate / 90;
  const { width, height, transform } = page.getViewport({ scale: 1, rotation: 90 * upright });
  const sideways: string[] = [];
  const runs = items.flatMap((item): Run[] => {
    const [a = 0, b = 0, , d = 0, x = 0, y = 0] = Util.transform(transform, item.transform) as number[];
    if (a <= 0 || Math.abs(b) > MAX_SLOPE * a) {
      sideways.push(item.str);
      return [];
    }
    const size = item.height || Math.abs(d);
    // A damaged page can place text nowhere, or give it no size.
    if (!Number.isFinite(x + y + item.width + size) || size <= 0) return [];
    return [{ text: item.str, x, y, width: item.width, size, font: item.fontName }];
  });
  return { width, height, runs, turns: (upright - page.rotate / 90 + 4) % 4, sideways: sideways.join('') };
}

function whyNoPdf(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'the file is empty';
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  return /<(?:!doctype html|html|head|body)\b/i.test(start)
    ? 'it is not a PDF but a web page (HTML)'
    : 'it is not a PDF';
}

/** The positioned text of each page. A page that pdf.js cannot read is blank. */
export async function pdfPages(file: string, bytes: Uint8Array, report: Report): Promise<PdfPage[]> {
  if (!isPdf(bytes)) throw new Unreadable(file, '', `${whyNoPdf(bytes)}. Download the paper again.`);
  const { pdfJs, worker } = await (loading ??= loadPdfJs());
  const task = pdfJs.getDocument({
    // pdf.js empties the array that it is given.
    data: new Uint8Array(bytes),
    worker,
    verbosity: pdfJs.VerbosityLevel.ERRORS,
    cMapUrl: `${join(packageRoot, 'out', 'renderer', 'pdfjs', 'cmaps')}/`,
  });
  try {
    const document = await task.promise.catch((error: Error) => {
      const message =
        error.name === 'PasswordException'
          ? 'it is encrypted. Open it with its password, and save a copy without one.'
          : 'the PDF is damaged or incomplete. Download the paper again.';
      throw new Unreadable(file, '', message);
    });
    checkLimit(file, 'pages', document.numPages);
    const pages: PdfPage[] = [];
    for (let number = 1; number <= document.numPages; number++) {
      const page = document.getPage(number).then((proxy) => pageOf(proxy, pdfJs));
      pages.push(await page.catch(() => BLANK_PAGE));
      report({ step: file, done: number, total: document.numPages });
    }
    return pages;
  } finally {
    await task.destroy();
  }
}
