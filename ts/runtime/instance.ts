import { compile, type WasmSource } from './compile.js';

export type WasmFunction = (...values: number[]) => number;

/** One module's running copy. Its memory never grows, so the views stay valid. */
export class Instance {
  readonly call: Readonly<Record<string, WasmFunction>>;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly view: DataView;
  // As wasm/exports/layout.c reports them.
  readonly io: number;
  readonly context: number;
  readonly ioBytes: number;
  readonly contextBytes: number;
  readonly stackBytes: number;
  readonly numberBytes: number;
  readonly elementBytes: number;
  readonly lanes: number;
  /** Whose data each part of the memory holds now. Nobody's while it is rewritten, in case that is cut short. */
  readonly owners = new Map<string | number, object>();

  constructor(module: WebAssembly.Module) {
    const { exports } = new WebAssembly.Instance(module);
    const { buffer } = exports.memory as WebAssembly.Memory;
    this.call = exports as Record<string, WasmFunction>;
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    const layout = this.call.layout();
    const word = (index: number): number => this.view.getUint32(layout + 4 * index, true);
    this.io = word(0);
    this.context = word(1);
    this.ioBytes = word(2);
    this.contextBytes = word(3);
    this.stackBytes = word(4);
    this.numberBytes = word(5);
    this.elementBytes = word(6);
    this.lanes = word(7);
  }

  writeWords(address: number, words: readonly number[]): void {
    for (let i = 0; i < words.length; i++) this.view.setUint32(address + 4 * i, words[i], true);
  }

  /** Writes a C `number`, which is a whole count of 64-bit words. */
  writeNumber(address: number, value: bigint): void {
    for (let offset = 0; offset < this.numberBytes; offset += 8, value >>= 64n) {
      this.view.setBigUint64(address + offset, value, true);
    }
  }

  readNumber(address: number): bigint {
    let value = 0n;
    for (let offset = this.numberBytes - 8; offset >= 0; offset -= 8) {
      value = (value << 64n) | this.view.getBigUint64(address + offset, true);
    }
    return value;
  }
}

const modules = new Map<WasmSource, WebAssembly.Module>();
const instances = new Map<WasmSource, Instance>();

/** One instance a module, never one a field: browsers allow only about a hundred live memories. */
export function instanceOf(source: WasmSource): Instance {
  let instance = instances.get(source);
  if (!instance) {
    const module = modules.get(source) ?? compile(source);
    modules.set(source, module);
    instance = new Instance(module);
    instances.set(source, instance);
  }
  return instance;
}

/** Lets every instance be collected. Nothing is lost: fields, curves and tables live in JavaScript. */
export function releaseInstances(): void {
  instances.clear();
}
