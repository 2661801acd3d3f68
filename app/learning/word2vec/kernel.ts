import { randomBelow, type Random } from '../random.ts';
import { WebAssembly } from '../web-assembly.ts';

interface Memory {
  buffer: SharedArrayBuffer;
}

export type Learn = (context: number, centre: number, rate: number) => void;

export interface Shape {
  dimensions: number;
  negatives: number;
  threads: number;
}

/** The network's weights and tables in memory that threads share. skip-gram.wat describes the parts. */
export interface Network {
  memory: Memory;
  words: number;
  shape: Shape;
}

const PAGE_BYTES = 65_536;
/** Threads that write to one line of the cache slow each other down. */
const CACHE_LINE_BYTES = 128;
const LOGISTIC = { entries: 1025, from: -8, step: 1 / 64 };
/** Noise words are drawn by their count to this power (Mikolov et al. 2013, section 2.2). */
const NOISE_POWER = 0.75;

const roundUp = (bytes: number, unit: number): number => Math.ceil(bytes / unit) * unit;

function layoutOf(words: number, { dimensions, negatives, threads }: Shape) {
  let bytes = 0;
  const take = (size: number): number => {
    const start = bytes;
    bytes += roundUp(size, CACHE_LINE_BYTES);
    return start;
  };
  const rowBytes = roundUp(4 * dimensions, 32);
  const shared = {
    rowBytes,
    inputs: take(words * rowBytes),
    outputs: take(words * rowBytes),
    logistic: take(4 * LOGISTIC.entries),
    noise: take(8 * words),
  };
  const own = Array.from({ length: threads }, () => ({ change: take(rowBytes), targets: take(8 * (negatives + 1)) }));
  return { shared, own, bytes };
}

/** Walker's alias table, by Vose's construction: a draw in proportion to the weights takes one look-up. */
function aliasTable(weights: readonly number[]): Uint32Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const shares = weights.map((weight) => (weight * weights.length) / total);
  const table = Uint32Array.from({ length: 2 * weights.length }, (_, index) => index >> 1);
  const [light, heavy]: [number[], number[]] = [[], []];
  shares.forEach((share, word) => (share < 1 ? light : heavy).push(word));
  while (light.length > 0 && heavy.length > 0) {
    const [word, alias] = [light.pop()!, heavy.pop()!];
    table.set([shares[word]! * 2 ** 32, alias], 2 * word);
    shares[alias]! -= 1 - shares[word]!;
    (shares[alias]! < 1 ? light : heavy).push(alias);
  }
  return table;
}

function inputRow({ memory }: Network, { inputs, rowBytes }: { inputs: number; rowBytes: number }, word: number) {
  return new Float32Array(memory.buffer, inputs + word * rowBytes, rowBytes / 4);
}

/** Input vectors start small and random, and output vectors at zero. */
export function newNetwork(counts: readonly number[], shape: Shape, random: Random): Network {
  const { shared, bytes } = layoutOf(counts.length, shape);
  const pages = Math.ceil(bytes / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  const network = { memory, words: counts.length, shape };
  for (let word = 0; word < counts.length; word++) {
    const row = inputRow(network, shared, word);
    for (let index = 0; index < shape.dimensions; index++) row[index] = (2 * random() - 1) / shape.dimensions;
  }
  new Float32Array(memory.buffer, shared.logistic).set(
    Array.from({ length: LOGISTIC.entries }, (_, index) => 1 / (1 + Math.exp(-LOGISTIC.from - index * LOGISTIC.step))),
  );
  new Uint32Array(memory.buffer, shared.noise).set(aliasTable(counts.map((count) => count ** NOISE_POWER)));
  return network;
}

/** One thread's way into the network. `binary` is skip-gram.wat, assembled. */
export function startKernel(binary: Uint8Array, network: Network, thread: number, random: Random): Learn {
  const { memory, words, shape } = network;
  const { shared, own } = layoutOf(words, shape);
  // Xorshift would never leave zero.
  const seed = BigInt(1 + randomBelow(random, Number.MAX_SAFE_INTEGER));
  const layout = { memory, words, negatives: shape.negatives, seed, ...shared, ...own[thread] };
  return new WebAssembly.Instance<{ learn: Learn }>(new WebAssembly.Module(binary), { layout }).exports.learn;
}

/** A copy of the input vectors, which are the word vectors, row after row. */
export function learntValues(network: Network): Float32Array {
  const { dimensions } = network.shape;
  const { shared } = layoutOf(network.words, network.shape);
  const values = new Float32Array(network.words * dimensions);
  for (let word = 0; word < network.words; word++) {
    values.set(inputRow(network, shared, word).subarray(0, dimensions), word * dimensions);
  }
  return values;
}
