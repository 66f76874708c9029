// Number theory on public bigints, for checking parameters and deriving constants. All of it is variable time.

export const bitLength = (value: bigint): number => (value === 0n ? 0 : value.toString(2).length);

export const byteLength = (value: bigint): number => Math.ceil(bitLength(value) / 8);

/** In [0, modulus), whatever the sign of `value`. */
export function mod(value: bigint, modulus: bigint): bigint {
  const rest = value % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** For an exponent of 0 or more. The library never applies `**` to a bigint, since Babel turns that into `Math.pow`. */
export function integerPower(base: bigint, exponent: number | bigint): bigint {
  let power = 1n;
  for (const bit of exponent.toString(2)) power *= bit === '1' ? power * base : power;
  return power;
}

/** For an exponent of 0 or more. */
export function modPow(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let power = exponent === 0n ? 1n : base;
  for (const bit of exponent.toString(2).slice(1)) {
    power = (bit === '1' ? power * power * base : power * power) % modulus;
  }
  return mod(power, modulus);
}

/** −1 / odd modulo 2^bits. Each step of Newton's iteration doubles the correct bits. */
export function negatedInverse(odd: bigint, bits: number): bigint {
  let inverse = 1n;
  for (let correct = 1; correct < bits; correct *= 2) inverse = BigInt.asUintN(bits, inverse * (2n - inverse * odd));
  return BigInt.asUintN(bits, -inverse);
}

/** The largest integer whose `degree`-th power is at most `value`. */
export function integerRoot(value: bigint, degree = 2): bigint {
  if (value < 2n) return value;
  const k = BigInt(degree);
  let root = 1n << BigInt(Math.ceil(bitLength(value) / degree));
  for (;;) {
    const next = ((k - 1n) * root + value / integerPower(root, degree - 1)) / k;
    if (next >= root) return root;
    root = next;
  }
}

/** The Jacobi symbol (a / n), for a positive odd n. */
export function jacobi(a: bigint, n: bigint): number {
  let sign = 1;
  for (a = mod(a, n); a !== 0n; [a, n] = [n % a, a]) {
    for (; a % 2n === 0n; a /= 2n) if (n % 8n === 3n || n % 8n === 5n) sign = -sign;
    if (a % 4n === 3n && n % 4n === 3n) sign = -sign;
  }
  return n === 1n ? sign : 0;
}

/** `count` digits of `width` bits, least significant first, in two's complement. */
export function toDigits(value: bigint, count: number, width = 32): number[] {
  return Array.from({ length: count }, (_, i) => Number(BigInt.asUintN(width, value >> BigInt(i * width))));
}
