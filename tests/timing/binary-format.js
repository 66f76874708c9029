// As much of WebAssembly's binary format as the tracer needs. Anything that it does not know is an error.

export function unsigned(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

export const sized = (bytes) => Buffer.concat([Buffer.from(unsigned(bytes.length)), Buffer.from(bytes)]);

export class Reader {
  position = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.position >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** Skips a signed number too, though the value is then wrong. */
  unsigned() {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.unsigned();
  }

  take(length = this.bytes.length - this.position) {
    return this.bytes.subarray(this.position, (this.position += length));
  }

  sized() {
    return this.take(this.unsigned());
  }

  list(readItem) {
    return Array.from({ length: this.unsigned() }, readItem);
  }
}

/** A module's one memory, in pages. Reading it needs no engine that has the module's instructions. */
export function memoryOf(bytes) {
  const reader = new Reader(bytes);
  reader.take(8);
  while (reader.byte() !== 5) reader.sized();
  const [, hasMaximum, initial, maximum] = ((section) => [0, 1, 2, 3].map(() => section.unsigned()))(
    new Reader(reader.sized()),
  );
  return { initial, maximum: hasMaximum ? maximum : Infinity };
}
