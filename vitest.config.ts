import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The screens' state is tested without a window.
  plugins: [svelte({ configFile: false })],
  // Tests train real models on real corpora; the limits only catch hangs.
  test: {
    globalSetup: 'tests/support/own-snapshots.ts',
    include: ['tests/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
