import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 240_000,
  expect: { timeout: 30_000 },
});
