import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['out', 'dist', '.toolchain', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['app/**'], rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'] } },
  {
    files: ['main/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'node:fs', importNames: ['rmSync'], message: 'See main/store/files.ts.' },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    // Our collections are replaced, never changed in place, so they need not be reactive themselves.
    rules: { 'svelte/prefer-svelte-reactivity': 'off' },
  },
  // ESLint cannot see the types of imported components; svelte-check covers them.
  { files: ['**/*.svelte'], extends: [ts.configs.disableTypeChecked] },
  {
    files: ['**/*.{js,cjs}', '*.config.ts'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    // Tests carry no type annotations, but an unawaited assertion would pass unseen.
    files: ['tests/**/*.ts'],
    rules: Object.fromEntries(
      [
        'explicit-module-boundary-types',
        ...['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => `no-unsafe-${use}`),
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
);
