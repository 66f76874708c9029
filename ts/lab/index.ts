export { elgamalDecrypt, elgamalEncrypt } from './elgamal.js';
export { splitScalar } from './endomorphism.js';
export { fourq } from './fourq.js';
export { gls254 } from './gls254.js';
export { searchGlvCurves } from './glv-search.js';
export { methods } from './methods.js';
export { multiplyBy } from './multiply.js';
export { searchOefs } from './oef-search.js';
export { recode } from './recode.js';

export type { OperationCounts } from './counted.js';
export type { GlvQuery, GlvSearch } from './glv-search.js';
export type { Method, MethodName } from './methods.js';
export type { CountedProduct, MeasuredProduct, MultiplyOptions } from './multiply.js';
export type { OefQuery, OefSearch } from './oef-search.js';
export type { RecodeOptions, RecodingName } from './recode.js';
export type { QuadraticElement, QuadraticPoint, StudyCurve } from './study-curve.js';
export type { Widths } from './widths.js';
