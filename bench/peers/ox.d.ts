// ox takes 46 MB with its dependencies, so it is no devDependency: `npm run bench:on` fetches it.
declare module 'ox/wasm/Secp256k1' {
  export function engine(): Promise<{
    /** Gives a recovery byte and then r‖s. */
    sign(message: Uint8Array, secretKey: Uint8Array, options: { prehash: boolean; extraEntropy: boolean }): Uint8Array;
    verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array, options: { prehash: boolean }): boolean;
    /** Gives the compressed point. */
    getSharedSecret(secretKey: Uint8Array, publicKey: Uint8Array): Uint8Array;
  }>;
}
