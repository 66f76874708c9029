// GF(2^254) in BigInt, as GF(2^127)[u] / (u² + u + 1).
import { fieldModel, type FieldModel } from '../workloads/field-model.js';

export function towerModel(): FieldModel {
  const { add, mul } = fieldModel({ kind: 'binary', polynomial: [127, 63, 0] });
  const halves = (a: bigint): bigint[] => [BigInt.asUintN(127, a), a >> 127n];
  return {
    add,
    sub: add,
    mul(a, b) {
      const [[a0, a1], [b0, b1]] = [halves(a), halves(b)];
      const high = mul(a1, b1);
      return mul(a0, b0) ^ high ^ ((mul(a0, b1) ^ mul(a1, b0) ^ high) << 127n);
    },
  };
}
