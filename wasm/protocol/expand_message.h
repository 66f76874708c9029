// expand_message_xmd of RFC 9380, section 5.3.1. The message is absorbed between the two calls. The time depends on
// lengths alone.
#pragma once

#include "hash/hash.h"

void expansion_start(hash_state *hash, hash_algorithm algorithm);
// Writes `count` uniform bytes, under a domain separation tag.
void expansion_finish(uint8_t *out, uint8_t count, hash_state *hash, const uint8_t *tag, uint8_t tag_length);
