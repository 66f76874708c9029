// The message of a signature call. One that outgrows its slot goes through absorb_message first, a slot at a time.
#pragma once

#include "base/number.h"
#include "hash/hash.h"

// A call's options in one word: Flag in ts/curve/calls.ts.
enum {
  HASH_BITS = 7,
  PREHASH = 8,
  MESSAGE_CONTINUES = 16,
  LOW_S = 32,
  CHECK_RECOVERY = 64,
  KEY_IS_RECORD = 128,
  KEY_HAS_TABLE = 256,
};

// The digest's leading bits modulo n, with the last `length` bytes of the message in the slot.
void message_digest(number *r, unsigned flags, unsigned length);
