// What tests need to treat a `Curve`, Ed25519 and ristretto255 alike. Only a `Curve` has `params`.
import { numberToBytesBE, numberToBytesLE } from '@noble/curves/utils.js';

const ORDER_25519 = 2n ** 252n + 27742317777372353535851937790883648493n;

export const orderOf = (group) => group.params?.n ?? ORDER_25519;

/** In the group's byte order, and by default as wide as its scalars. */
export const scalarOn = (group, value, width = Math.ceil(orderOf(group).toString(2).length / 8)) =>
  (group.params ? numberToBytesBE : numberToBytesLE)(value, width);
