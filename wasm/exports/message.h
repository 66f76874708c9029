// Hashing the message of a signature call. If the message is longer than its slot, JavaScript passes all but the last
// piece through absorb_message first.
#pragma once

#include "hash/hash.h"

// Returns the running hash. It is kept in the slot `hash` because slots are wiped, and a protocol may hash a secret
// before the message.
hash_state *message_hash(void);

// Sets r to the digest's leading bits, modulo n. With FLAG_PREHASH, `message` holds the last `length` bytes of the
// message, and hashing them overwrites `hash` and `result`. Without it, `message` holds the digest itself.
void message_digest(number *r, unsigned flags, unsigned length);
