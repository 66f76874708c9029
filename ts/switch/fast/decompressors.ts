/**
 * Maps each of noble's point classes that has been sped up to its fast decoder of compressed points. The BIP-340 code
 * looks up secp256k1's decoder here. Importing it would put that curve's WebAssembly in a bundle that may not need it.
 */
export const decompressors = /* @__PURE__ */ new WeakMap<object, (key: Uint8Array) => object | undefined>();
