/* Small operations on strings, none of which consults the locale. */
#ifndef COZYC_TEXT_H
#define COZYC_TEXT_H

#include "base/buffer.h"

#include <stdint.h>

#define TEXT_DIGITS "0123456789"
#define TEXT_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool text_equal(const char *left, const char *right);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);

/* Whether `text` is not empty and holds nothing but bytes of `allowed`. */
bool text_made_of(const char *text, const char *allowed);

/* The same for letters, digits and the bytes of `marks`. */
bool text_is_word(const char *text, const char *marks);

/* Whether `word` is, in any letter case, one of the space-separated `words`. */
bool text_among(const char *word, const char *words);

/* Decodes one character and returns its length in bytes, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *bytes, size_t available, uint32_t *character);
bool utf8_valid(const char *bytes, size_t length);
size_t utf8_count(const char *bytes, size_t length);

bool text_is_control(uint32_t character);

/* Appends `text` with `?` for whatever a terminal would act on, or could not decode. */
void text_append_printable(Buffer *out, const char *text, size_t length);

/* The length of the start of `text` that is valid, and has no control character but tabs and line
 * ends. */
size_t text_harmless_prefix(const char *text, size_t length);

/* Finds the candidate that `word` most likely misspells. Start with `Suggestion s = {.word = w}`,
 * offer each candidate, then read `best`, which stays NULL if none is close. */
typedef struct Suggestion {
    const char *word;
    const char *best;
    size_t distance;
    bool tied; /* another candidate is as close */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif
