import { cpSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** pdf.js fetches its fonts and decoders by URL, so they go beside the page. */
const pdfAssets: Plugin = {
  name: 'pdf-assets',
  writeBundle({ dir }) {
    for (const folder of ['cmaps', 'standard_fonts', 'wasm', 'iccs']) {
      cpSync(`node_modules/pdfjs-dist/${folder}`, `${dir}/pdfjs/${folder}`, { recursive: true });
    }
  },
};

export default defineConfig({
  main: {
    build: {
      // zod is installed with the package only for the library's types.
      externalizeDeps: false,
      rolldownOptions: {
        preserveEntrySignatures: 'exports-only',
        input: {
          index: 'main/desktop/index.ts',
          'project-thread': 'main/desktop/project-thread.ts',
          'pool-worker': 'main/jobs/pool-worker.ts',
          cli: 'main/cli/index.ts',
          library: 'main/library/index.ts',
        },
        external: ['@napi-rs/canvas'],
      },
    },
  },
  preload: {
    // A sandboxed preload cannot load ES modules or packages.
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'main/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte(), pdfAssets],
    // The content policy allows no inlined fonts.
    build: { minify: true, assetsInlineLimit: 0, rolldownOptions: { input: 'renderer/index.html' } },
  },
});
