import { MATRIX_BINARY } from './matrix-binary.ts';
import { WebAssembly } from './web-assembly.ts';

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  dots(matrix: number, rows: number, size: number, vector: number, out: number): void;
  combine(matrix: number, rows: number, size: number, factors: number, out: number): void;
  softmax(scores: number, size: number, whole: number): [highest: number, sum: number];
}

const PAGE_BYTES = 65_536;
const compiled = new WebAssembly.Module(Uint8Array.from(MATRIX_BINARY));

/** The length of a row that holds so many numbers. */
export const rowLength = (numbers: number): number => Math.max(8, Math.ceil(numbers / 8) * 8);

/** Rows of one length, which follow one another from `at`. */
export interface Matrix {
  at: number;
  rows: number;
  length: number;
}

/** Memory for matrices that are multiplied with SIMD. Places in it are indexes into `floats`. */
export class Matrices {
  readonly #kernel = new WebAssembly.Instance<Exports>(compiled).exports;
  #used = 0;
  /** Reserving memory replaces this view. */
  floats = new Float32Array(this.#kernel.memory.buffer);

  /** Gives the place of a row of zeros. */
  reserve(numbers: number): number {
    const at = this.#used;
    this.#used += rowLength(numbers);
    const missing = 4 * (this.#used - this.floats.length);
    if (missing > 0) {
      this.#kernel.memory.grow(Math.ceil(Math.max(missing, this.floats.byteLength / 2) / PAGE_BYTES));
      this.floats = new Float32Array(this.#kernel.memory.buffer);
    }
    return at;
  }

  /** Copies rows of `numbers` numbers each. */
  store(rows: readonly Float32Array[], numbers: number): Matrix {
    const length = rowLength(numbers);
    const at = this.reserve(rows.length * length);
    rows.forEach((row, index) => this.floats.set(row, at + index * length));
    return { at, rows: rows.length, length };
  }

  /** Makes all the memory free, and zero, again. */
  clear(): void {
    this.floats.fill(0, 0, this.#used);
    this.#used = 0;
  }

  /** Writes each row's dot product with the vector. */
  dots({ at, rows, length }: Matrix, vector: number, out: number): void {
    this.#kernel.dots(4 * at, rows, 4 * length, 4 * vector, 4 * out);
  }

  /** Adds each row times its factor to `out`. */
  combine({ at, rows, length }: Matrix, factors: number, out: number): void {
    this.#kernel.combine(4 * at, rows, 4 * length, 4 * factors, 4 * out);
  }

  /** Turns a row of scores into shares of `whole`, and returns ln Σ exp(score). */
  softmax(scores: number, length: number, whole: number): number {
    const [highest, sum] = this.#kernel.softmax(4 * scores, 4 * length, whole);
    return highest + Math.log(sum);
  }
}

const scratch = new Matrices();

/** For each of the vectors, its dot product with every one of the rows. */
export function dotProducts(rows: readonly Float32Array[], vectors: readonly Float32Array[]): Float32Array[] {
  if (vectors.length === 0) return [];
  scratch.clear();
  const [matrix, given] = [scratch.store(rows, vectors[0]!.length), scratch.store(vectors, vectors[0]!.length)];
  const out = scratch.reserve(rows.length);
  return vectors.map((_, index) => {
    scratch.dots(matrix, given.at + index * given.length, out);
    return scratch.floats.slice(out, out + rows.length);
  });
}
