import { join } from 'node:path';
import type * as PdfJs from 'pdfjs-dist';
import type { PdfPage, Run } from '../../app/formats/pdf/runs.ts';
import { Refusal } from '../../app/model/refusal.ts';
import { packageRoot } from './locations.ts';

/** Text that leans more than this (a tangent) is a margin stamp or an axis label. Scans are a little askew. */
const MAX_SLOPE = 0.1;

let loading: Promise<typeof PdfJs> | undefined;

/** On loading, pdf.js warns that it has no canvas to draw on. Reading text needs none. */
async function loadPdfJs(): Promise<typeof PdfJs> {
  const { warn } = console;
  console.warn = () => undefined;
  try {
    // @ts-expect-error It has no types. Loading it first makes pdf.js work in this thread.
    await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
    return await import('pdfjs-dist/legacy/build/pdf.mjs');
  } finally {
    console.warn = warn;
  }
}

async function pageOf(page: PdfJs.PDFPageProxy, { Util }: typeof PdfJs): Promise<PdfPage> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const runs = (await page.getTextContent()).items.flatMap((item): Run[] => {
    if (!('str' in item) || item.str === '') return [];
    const [a = 0, b = 0, , d = 0, x = 0, y = 0] = Util.transform(transform, item.transform) as number[];
    if (a <= 0 || Math.abs(b) > MAX_SLOPE * a) return [];
    return [{ text: item.str, x, y, width: item.width, size: item.height || Math.abs(d), font: item.fontName }];
  });
  return { width, height, runs };
}

export async function pdfPages(bytes: Uint8Array): Promise<PdfPage[]> {
  const pdfJs = await (loading ??= loadPdfJs());
  const task = pdfJs.getDocument({
    data: new Uint8Array(bytes),
    verbosity: pdfJs.VerbosityLevel.ERRORS,
    cMapUrl: `${join(packageRoot, 'out', 'renderer', 'pdfjs', 'cmaps')}/`,
  });
  try {
    const document = await task.promise;
    const pages: PdfPage[] = [];
    for (let number = 1; number <= document.numPages; number++) pages.push(await pageOf(await document.getPage(number), pdfJs));
    return pages;
  } finally {
    await task.destroy();
  }
}
