// The least that reading a folder of PDFs can cost: pdf.js gets their text, and nothing is done with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

const files = process.argv.slice(2).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
for (const file of files) {
  const task = getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 });
  const document = await task.promise.catch(() => null);
  for (let page = 1; document && page <= document.numPages; page++)
    await (await document.getPage(page)).getTextContent();
  await task.destroy();
}
