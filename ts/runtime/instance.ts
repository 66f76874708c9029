import { SLOT_BYTES, STRUCTS, type CallsOf, type Slot, type Struct } from './binding.js';
import { compile, instantiate, type WasmSource } from './compile.js';
import { wrongArithmetic } from './error.js';

export type WasmFunction = (...values: number[]) => number;
/** A lab module's exports, which differ from one experiment to the next. */
export type AnyCalls = Readonly<Record<string, WasmFunction>>;

/** One module's running copy. Its memory never grows, so the views stay valid. */
export class Instance<Calls = AnyCalls> {
  readonly call: Calls & CallsOf<'layout'>;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly view: DataView;
  readonly io: number;
  readonly context: number;
  readonly contextBytes: number;
  readonly numberBytes: number;
  readonly elementBytes: number;
  readonly lanes: number;
  /** The lanes of an element are interleaved in memory, in pieces of this many bytes. */
  readonly laneBytes: number;
  /**
   * Records which field, curve or table is loaded in each part of the memory, so that it is not copied in again. Delete
   * the entry before rewriting a part and set it afterwards, so that an interrupted write is never taken for valid
   * data.
   */
  readonly owners = new Map<string | number, object>();
  /** A view of each slot alone, so that the engine itself refuses a write past its end. */
  readonly slots: Readonly<Record<Exclude<Slot, 'message'>, Uint8Array<ArrayBuffer>>>;
  readonly #message: Uint8Array;
  readonly #words: Int32Array;
  readonly #stackBytes: number;
  /** How much of the message slot has been written since the last wipe. */
  #messageBytes = 0;

  constructor(module: WebAssembly.Module) {
    const { exports } = instantiate(module);
    const { buffer } = exports.memory as WebAssembly.Memory;
    this.call = exports as Calls & CallsOf<'layout'>;
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.#words = new Int32Array(buffer);

    const address = this.call.layout();
    const layout = Object.fromEntries(
      Object.keys(STRUCTS.module_layout).map((name, i) => [name, this.#words[(address >> 2) + i]]),
    ) as Struct<'module_layout'>;
    this.io = layout.io;
    this.context = layout.context;
    this.contextBytes = layout.context_bytes;
    this.numberBytes = layout.number_bytes;
    this.elementBytes = layout.element_bytes;
    this.lanes = layout.lanes;
    this.laneBytes = layout.lane_bytes;
    this.#stackBytes = layout.stack_bytes;

    let end = layout.io;
    const slots = Object.fromEntries(
      Object.entries(SLOT_BYTES).map(([slot, length]) => [slot, this.bytes.subarray(end, (end += length))]),
    ) as Record<Slot, Uint8Array<ArrayBuffer>>;
    this.slots = slots;
    this.#message = slots.message;
  }

  writeMessage(bytes: Uint8Array): void {
    this.#messageBytes = Math.max(this.#messageBytes, bytes.length);
    this.#message.set(bytes);
  }

  /**
   * Returns the whole message slot, for a caller that writes it in pieces or an export that uses it as working memory.
   * The next wipe then clears all of it.
   */
  lendMessage(): Uint8Array {
    this.#messageBytes = this.#message.length;
    return this.#message;
  }

  /**
   * Runs `work`, and then zeroes the stack and the slots, which are the only places in the module that hold secrets.
   * `depth` is how many bytes of the stack to clear. Pass it for short, shallow work, where clearing the whole stack
   * would cost too much.
   */
  wiping<T>(work: () => T, depth = this.#stackBytes): T {
    try {
      return work();
    } catch (error) {
      // A trap means that a check on the arithmetic has failed: see wasm/group/guard.h.
      throw error instanceof WebAssembly.RuntimeError ? wrongArithmetic() : error;
    } finally {
      this.bytes.fill(0, this.#stackBytes - depth, this.#stackBytes);
      this.bytes.fill(0, this.io, this.#message.byteOffset + this.#messageBytes);
      this.#messageBytes = 0;
    }
  }

  /** The address is a multiple of 4, here and in `readWords`. */
  writeWords(address: number, words: readonly number[]): void {
    this.#words.set(words, address >> 2);
  }

  readWords(address: number, count: number): number[] {
    const memory = this.#words;
    const words = new Array<number>(count);
    for (let i = 0; i < count; i++) words[i] = memory[(address >> 2) + i];
    return words;
  }

  /**
   * Writes a C `number`, which is made of 64-bit words. `value` must fit the lowest `words`, and the rest are zeroed.
   */
  writeNumber(address: number, value: bigint, words = this.numberBytes / 8): void {
    const { view, numberBytes } = this;
    view.setBigUint64(address, value, true);
    for (let i = 1; i < words; i++) view.setBigUint64(address + 8 * i, (value >>= 64n), true);
    for (let i = 8 * words; i < numberBytes; i += 4) view.setUint32(address + i, 0);
  }

  readNumber(address: number, words = this.numberBytes / 8): bigint {
    let value = this.view.getBigUint64(address + 8 * --words, true);
    while (words > 0) value = (value << 64n) | this.view.getBigUint64(address + 8 * --words, true);
    return value;
  }
}

const modules = new Map<WasmSource, WebAssembly.Module>();
const instances = new Map<WasmSource, Instance<unknown>>();

/**
 * Every field that runs on a module shares its one instance, because browsers allow only about a hundred live memories.
 */
export function instanceOf<Calls = AnyCalls>(source: WasmSource): Instance<Calls> {
  let instance = instances.get(source);
  if (!instance) {
    const module = modules.get(source) ?? compile(source);
    modules.set(source, module);
    instance = new Instance(module);
    instances.set(source, instance);
  }
  return instance as Instance<Calls>;
}

/** Lets every instance be collected. Nothing is lost: fields, curves and tables live in JavaScript. */
export function releaseInstances(): void {
  instances.clear();
}
