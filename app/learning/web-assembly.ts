interface Platform {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => { buffer: SharedArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new <Exports>(module: object, imports?: object) => { exports: Exports };
}

/** The little of WebAssembly that we use. TypeScript describes it only together with the DOM. */
export const { WebAssembly } = globalThis as unknown as { WebAssembly: Platform };
