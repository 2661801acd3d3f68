import type { PDFDocumentLoadingTask, PDFPageProxy } from 'pdfjs-dist';
// Only the legacy build has the polyfills that Electron 41 needs. Without them every font silently falls back.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

const asset = (folder: string): string => new URL(`pdfjs/${folder}/`, location.href).href;

/** pdf.js is large, so it is loaded only when a PDF is first shown. Destroy the task to end its worker. */
export async function openPdf(data: Uint8Array): Promise<PDFDocumentLoadingTask> {
  const { getDocument, GlobalWorkerOptions } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  GlobalWorkerOptions.workerSrc = workerUrl;
  return getDocument({
    data,
    cMapUrl: asset('cmaps'),
    standardFontDataUrl: asset('standard_fonts'),
    wasmUrl: asset('wasm'),
    iccUrl: asset('iccs'),
    // The system's stand-ins for fonts that a PDF does not embed have other widths, and crowd the lines.
    useSystemFonts: false,
    verbosity: 0,
  });
}

export async function pagesOf(task: PDFDocumentLoadingTask): Promise<PDFPageProxy[]> {
  const document = await task.promise;
  return Promise.all(Array.from({ length: document.numPages }, (_, index) => document.getPage(index + 1)));
}
