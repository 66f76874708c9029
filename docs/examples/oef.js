// Finds an optimal extension field GF(p^m) of 160 to 200 bits for 32-bit words, and computes in it.
import { extensionField } from 'fieldcurve';
import { searchOefs } from 'fieldcurve/lab';

const { fields } = searchOefs({ wordBits: 32, minBits: 160, maxBits: 200, limit: 3 });
for (const { p, m, omega } of fields) console.log(`GF(${p}^${m}), modulo x^${m} - ${omega}`);

const { p, m, omega } = fields[0];
const field = extensionField({ p, m, omega });

// An element is its polynomial evaluated at p, so x is p itself.
const x = p;
const a = 5n + 3n * p + p ** 2n; // 5 + 3x + x²
console.log('x^m is omega:', field.pow(x, BigInt(m)) === omega); // → x^m is omega: true
console.log('a / a:', field.mul(a, field.inv(a))); // → a / a: 1n

// Vectors stay in the kernel's own layout, which is the fast way to do many operations.
const vector = field.pack([a, x, 7n]);
console.log('v / v:', field.unpack(field.mulMany(vector, field.invMany(vector))).join()); // → v / v: 1,1,1
