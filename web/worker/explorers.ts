// What the explorers ask of the library. Each function takes one argument, and both it and the answer are plain data.

export { listCurves, listKernels } from './curves.js';
export { timeFields } from './field-timing.js';
export { findOefs, readField, readFields } from './fields.js';
export { playProtocol } from './protocols.js';
export { countByWidth, recodeScalar } from './recodings.js';
