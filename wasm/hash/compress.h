// The compression functions.
#pragma once

#include "hash/hash.h"

typedef uint32_t __attribute__((may_alias, aligned(1))) unaligned_32;
typedef uint64_t __attribute__((may_alias, aligned(1))) unaligned_64;

void sha1_compress(uint32_t chain[5], const uint8_t block[64]);
void sha256_compress(uint32_t chain[8], const uint8_t block[64]);
void sha512_compress(uint64_t chain[8], const uint8_t block[128]);
