#include "protocol/expand_message.h"

void expansion_start(hash_state *hash, hash_algorithm algorithm) {
  static const uint8_t zeros[MAX_BLOCK_BYTES];
  hash_start(hash, algorithm);
  hash_absorb(hash, zeros, block_bytes(algorithm));
}

// Ends a block's hash with its number and the tag.
static OUTLINED void finish_block(uint8_t *block, hash_state *hash, uint8_t index, const uint8_t *tag, uint8_t length) {
  hash_absorb(hash, &index, 1);
  hash_absorb(hash, tag, length);
  hash_absorb(hash, &length, 1);
  hash_finish(hash, block);
}

void expansion_finish(uint8_t *out, uint8_t count, hash_state *hash, const uint8_t *tag, uint8_t tag_length) {
  uint8_t first[MAX_DIGEST_BYTES], block[MAX_DIGEST_BYTES] = {0};
  unsigned size = digest_bytes(hash->algorithm);
  hash_absorb(hash, (const uint8_t[]){0, count}, 2);
  finish_block(first, hash, 0, tag, tag_length);
  for (unsigned done = 0, index = 1; done < count; done += size, index++) {
    for (unsigned i = 0; i < size; i++)
      block[i] ^= first[i];
    hash_start(hash, hash->algorithm);
    hash_absorb(hash, block, size);
    finish_block(block, hash, (uint8_t)index, tag, tag_length);
    memcpy(out + done, block, count - done < size ? count - done : size);
  }
}
