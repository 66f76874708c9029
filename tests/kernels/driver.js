import { constantWords } from '../../ts/field/kernel.js';
import { Instance } from '../../ts/runtime/instance.js';
import { loadModule } from '../support/builds.js';

/** A private instance of a subject's module, with room for three blocks at `r`, `a` and `b`. */
export function drive({ spec, constants }) {
  const instance = new Instance(loadModule(spec.name));
  if (constants) instance.writeWords(instance.context, constantWords(constants));
  const { call, io, elementBytes, numberBytes, lanes, view } = instance;
  const [r, a, b, numbers] = [0, 1, 2, 3].map((slot) => io + slot * elementBytes);
  const eachLane = (make) => Array.from({ length: lanes }, (_, lane) => make(lane));
  return {
    ...{ instance, call, view, lanes, eachLane, r, a, b, numbers },
    put(address, values) {
      values.forEach((value, lane) => instance.writeNumber(numbers + lane * numberBytes, value));
      call.vector_pack(address, numbers, 1);
    },
    get(address) {
      call.vector_unpack(numbers, address, 1);
      return eachLane((lane) => instance.readNumber(numbers + lane * numberBytes));
    },
  };
}

export const pairwise = (operation, left, right) => left.map((value, lane) => operation(value, right[lane]));
