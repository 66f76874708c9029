/**
 * By each of noble's point classes that has been sped up, the fast way to decode a compressed point. BIP-340 finds
 * secp256k1's here, since importing it would put that curve's WebAssembly in a bundle that may not need it.
 */
export const decompressors = /* @__PURE__ */ new WeakMap<object, (key: Uint8Array) => object | undefined>();
