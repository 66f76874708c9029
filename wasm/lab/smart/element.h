// What Smart's four representations share. An element is field.words 32-bit words, a count chosen at run time, and is
// always fully reduced, so nothing is ever loose. Words past that count are unused. All of it is variable time.
#pragma once

typedef struct {
  uint32_t word[NUMBER_WORDS];
} fe;

// The element's words as they are, and zeros above them.
void store_words(number *out, const fe *a);
