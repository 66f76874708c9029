import fc from 'fast-check';

export const among = (values) => fc.constantFrom(...values);

/** `usual` eight times as often as each list. */
export const mostly = (usual, ...unusual) => fc.oneof({ arbitrary: usual, weight: 8 }, ...unusual.map(among));
