// Points of edwards25519 as 32 bytes: y, least significant byte first, with the parity of x in the top bit.
#pragma once

#include "group/encoding.h"

enum { ENCODING_BYTES = 32 };

// All but the decoding is constant time.

// Reads the low 255 bits, modulo p. Returns whether they were below p.
choice coordinate_read(fe *r, const uint8_t *bytes);
void coordinate_write(uint8_t *bytes, const fe *a);

// A secret scalar with its three low bits and its top bit cleared, and the next one set.
void scalar_read_clamped(number *r, const uint8_t *bytes);

void affine_encode(uint8_t *bytes, const affine *p);
// The point as X25519 encodes it: its u on the Montgomery form.
void affine_encode_u(uint8_t *bytes, const affine *p);

// Decodes one point or two, with one paired exponentiation. Returns a status, plus STATUS_SECOND_ARGUMENT if the second
// point is at fault. `lenient` also accepts encodings that are not canonical, as ZIP 215 does.
unsigned points_decode_var(affine *r, const uint8_t *const bytes[], unsigned count, bool lenient);
