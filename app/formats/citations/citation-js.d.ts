// Citation.js has no types. These are the parts that we use.
declare module '@citation-js/core' {
  export const plugins: {
    input: {
      /** One step of parsing. */
      data(input: unknown, type: string): unknown;
      /** All steps, to items of the Citation Style Language. */
      chain(input: unknown, options: { forceType: string; generateGraph: boolean }): unknown[];
    };
  };
}
declare module '@citation-js/plugin-bibtex';
declare module '@citation-js/plugin-ris';
