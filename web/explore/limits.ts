// Limits and options that the explorers' views show and their worker enforces.

export const MAX_FOUND = 100;

export const SEARCH_LABELS = { word: 'Word size', from: 'From', to: 'To' };
export type Search = Record<keyof typeof SEARCH_LABELS, string>;

export const MAX_MESSAGE = 1000;

export const PROTOCOLS = {
  ECDH: { signs: false, anyCurve: true },
  ECDSA: { signs: true, anyCurve: true },
  MQV: { signs: false, anyCurve: true },
  X25519: { signs: false, anyCurve: false },
  Ed25519: { signs: true, anyCurve: false },
  Schnorr: { signs: true, anyCurve: false },
};
export type Protocol = keyof typeof PROTOCOLS;
