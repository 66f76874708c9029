export { exportedLoop, remembered, requireAnswer, sameValues } from './checked.js';
export { curveInstance, curveWorkload } from './curve.js';
export { LOOP_SCALARS, type CurveOperation, type ProtocolOperation } from './curve-inputs.js';
export { libraryReference, storedReference, type CurveReference } from './curve-reference.js';
export { BATCH_ELEMENTS, fieldWorkload, type FieldOperation } from './field.js';
export { fieldModel } from './field-model.js';
export { seededValues } from './seeded.js';
export { TABLE_BYTES, tableBytes } from './table-bytes.js';
export * from './tables.js';
