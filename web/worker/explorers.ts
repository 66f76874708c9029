// What the explorers ask of the library. Each function takes one argument, and both it and the answer are plain data.

export { listCurves, listKernels } from './curves.js';
export { findOefs } from './oefs.js';
export { playProtocol } from './protocols.js';
export { readEach, readEntrant } from './race.js';
export { countByWidth, recodeScalar } from './recodings.js';
