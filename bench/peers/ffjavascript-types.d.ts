// ffjavascript takes 38 MB with its dependencies, so it is no devDependency: `npm run bench:on` fetches it.
declare module 'ffjavascript' {
  /** An element is `n8` bytes, in Montgomery's form. */
  interface Field {
    readonly n8: number;
    e(value: bigint): Uint8Array;
    toObject(element: Uint8Array): bigint;
    fft(elements: Uint8Array): Promise<Uint8Array>;
  }
  export function buildBn128(singleThread: boolean): Promise<{ Fr: Field }>;
}
