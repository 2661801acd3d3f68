import 'svelte/elements';

declare module 'svelte/elements' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Merging needs the original's type parameter.
  interface HTMLAttributes<T> {
    /** Makes Chromium record when the element is first painted. The benchmark reads that. */
    elementtiming?: string;
  }
}
