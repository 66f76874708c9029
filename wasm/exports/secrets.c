// Secret keys in [1, n - 1].
#include "exports/calls.h"
#include "modn/modn.h"

// Returns whether `secret` holds a valid secret key.
bool check_secret(void) {
  number k;
  return modn_decode(&k, io.secret);
}

// Derives a secret key from the `length` big-endian bytes in `secret`, and writes it to `result`. The key is the seed
// modulo n - 1, plus 1, as in FIPS 186-5, A.2.1. Montgomery's reduction needs an odd modulus, so this one goes a bit at
// a time.
void secret_from_seed(unsigned length) {
  static const number one = {{1}};
  number modulus, reduced, k;
  number_sub(&modulus, &order.n, &one);
  // The leading order.bytes - 1 bytes are below the modulus already, and need no reduction.
  number_from_bytes(&k, io.secret, order.bytes - 1);
  for (unsigned bit = 8 * (order.bytes - 1); bit < 8 * length; bit++) {
    uint32_t carry = number_add(&k, &k, &k);
    k.word[0] |= io.secret[bit / 8] >> (7 - bit % 8) & 1;
    uint32_t borrow = number_sub(&reduced, &k, &modulus);
    number_select(&k, choice_from_bit(borrow & (carry ^ 1)), &k, &reduced);
  }
  number_add(&k, &k, &one);
  number_to_bytes(io.result, order.bytes, &k);
}
