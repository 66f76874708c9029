// Loaded before the tests, so that the library's keys and hedged signatures, and any failure on them, repeat.
// The tests of the package and of the browsers use the real source.
import { draws } from './draws.js';

const { bytes } = draws('getRandomValues');

crypto.getRandomValues = (array) => {
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(bytes(array.byteLength));
  return array;
};
