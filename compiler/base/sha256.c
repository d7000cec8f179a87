#include "base/sha256.h"

#include <stdint.h>
#include <string.h>

enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, STATE_WORDS = 8, DIGITS = 64 };

static const uint32_t ROUND_CONSTANTS[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

/* The exclusive or of a word's rotations. Nesting them saves a copy of the word for each. */
static uint32_t mix(uint32_t word, int first, int second)
{
    return rotate(word ^ rotate(word, second - first), first);
}

static uint32_t mix_three(uint32_t word, int first, int second, int third)
{
    return rotate(word ^ mix(word, second - first, third - first), first);
}

static void compress(uint32_t state[STATE_WORDS], const unsigned char *block)
{
    uint32_t w[16]; /* the last words of the schedule */
    for (size_t i = 0; i < 16; i++, block += 4)
        w[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
               block[3];

    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
#pragma GCC unroll 64 /* so that the eight words change places without being moved */
    for (size_t i = 0; i < 64; i++) {
        if (i >= 16) {
            uint32_t early = w[(i + 1) % 16], late = w[(i + 14) % 16];
            w[i % 16] += (mix(early, 7, 18) ^ early >> 3) + (mix(late, 17, 19) ^ late >> 10);
            w[i % 16] += w[(i + 9) % 16];
        }
        uint32_t choice = g ^ (e & (f ^ g));
        uint32_t majority = b ^ ((a ^ b) & (b ^ c));
        uint32_t t1 = h + mix_three(e, 6, 11, 25) + choice + ROUND_CONSTANTS[i] + w[i % 16];
        uint32_t t2 = mix_three(a, 2, 13, 22) + majority;
        h = g, g = f, f = e, e = d + t1;
        d = c, c = b, b = a, a = t1 + t2;
    }
    const uint32_t mixed[STATE_WORDS] = {a, b, c, d, e, f, g, h};
    for (size_t i = 0; i < STATE_WORDS; i++)
        state[i] += mixed[i];
}

const char *sha256_hex(Arena *arena, const char *bytes, size_t length)
{
    uint32_t state[STATE_WORDS] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                   0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    size_t whole = length - length % BLOCK_BYTES;
    for (size_t at = 0; at < whole; at += BLOCK_BYTES)
        compress(state, (const unsigned char *)bytes + at);

    unsigned char tail[2 * BLOCK_BYTES] = {0};
    size_t rest = length - whole;
    size_t padded = rest + 1 + LENGTH_BYTES > BLOCK_BYTES ? sizeof tail : BLOCK_BYTES;
    memcpy(tail, bytes + whole, rest);
    tail[rest] = 0x80;
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        tail[padded - 1 - i] = (unsigned char)((uint64_t)length * 8 >> (8 * i));
    for (size_t at = 0; at < padded; at += BLOCK_BYTES)
        compress(state, tail + at);

    char *hex = arena_array(arena, DIGITS + 1, 1);
    for (size_t i = 0; i < DIGITS; i++)
        hex[i] = "0123456789abcdef"[state[i / 8] >> (28 - 4 * (i % 8)) & 0xF];
    return hex;
}
