#include "exports/message.h"
#include "exports/io.h"
#include "scalar/scalar.h"

static hash_state message;

EXPORT void absorb_message(unsigned flags, unsigned length) {
  if (!(flags & MESSAGE_CONTINUES))
    hash_start(&message, (hash_algorithm)(flags & HASH_BITS));
  hash_absorb(&message, io.message, length);
}

OUTLINED void message_digest(number *r, unsigned flags, unsigned length) {
  if (flags & PREHASH) {
    absorb_message(flags, length);
    hash_finish(&message, io.message);
    length = digest_bytes(message.algorithm);
  }
  scalar_from_leading_bits(r, io.message, length);
  scalar_reduce(r, r);
}
