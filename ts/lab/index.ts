export { elgamalDecrypt, elgamalEncrypt } from './elgamal.js';
export { splitScalar } from './endomorphism.js';
export { methods } from './methods.js';
export { multiplyBy } from './multiply.js';
export { searchOefs } from './oef-search.js';
export { recode } from './recode.js';

export type { OperationCounts } from './counted.js';
export type { Method, MethodName } from './methods.js';
export type { CountedProduct, MultiplyOptions } from './multiply.js';
export type { OefQuery, OefSearch } from './oef-search.js';
export type { RecodeOptions, RecodingName } from './recode.js';
