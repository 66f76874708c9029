// The message of a signature call. One that outgrows its slot goes through absorb_message first, a slot at a time.
#pragma once

#include "hash/hash.h"

// The running hash. It lies in a slot, because a protocol may hash a secret before the message.
hash_state *message_hash(void);

// The digest's leading bits modulo n, with the last `length` bytes of the message in the slot.
void message_digest(number *r, unsigned flags, unsigned length);
