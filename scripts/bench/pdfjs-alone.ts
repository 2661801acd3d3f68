// The least that reading a folder of PDFs can cost: pdf.js gets their text, and nothing is done with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const folder = process.argv[2]!;
for (const name of readdirSync(folder)) {
  const task = getDocument({ data: new Uint8Array(readFileSync(join(folder, name))), verbosity: 0 });
  const document = await task.promise.catch(() => null);
  for (let page = 1; document && page <= document.numPages; page++)
    await (await document.getPage(page)).getTextContent();
  await task.destroy();
}
