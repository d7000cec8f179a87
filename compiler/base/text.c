#include "base/text.h"

#include <string.h>
#include <strings.h>
#include <unistr.h>

/* Longer words are not misspellings of anything that we know. */
enum { LONGEST_WORD = 64 };

bool text_equal(const char *left, const char *right)
{
    return left && right && strcmp(left, right) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

bool text_made_of(const char *text, const char *allowed)
{
    return *text && !text[strspn(text, allowed)];
}

static bool is_letter_or_digit(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

bool text_is_word(const char *text, const char *marks)
{
    const char *at = text;
    while (is_letter_or_digit(*at) || (*at && strchr(marks, *at)))
        at++;
    return at > text && !*at;
}

bool text_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    while (*words) {
        size_t candidate = strcspn(words, " ");
        if (candidate == length && strncasecmp(word, words, length) == 0)
            return true;
        words += candidate + (words[candidate] == ' ');
    }
    return false;
}

size_t utf8_decode(const char *bytes, size_t available, uint32_t *character)
{
    *character = (unsigned char)*bytes;
    if (*character < 0x80)
        return 1;
    int size = u8_mbtoucr(character, (const uint8_t *)bytes, available);
    return size < 0 ? 0 : (size_t)size;
}

bool utf8_valid(const char *bytes, size_t length)
{
    return u8_check((const uint8_t *)bytes, length) == NULL;
}

size_t utf8_count(const char *bytes, size_t length)
{
    return u8_mbsnlen((const uint8_t *)bytes, length);
}

bool text_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

size_t text_harmless_prefix(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length) {
        uint32_t character;
        size_t size = utf8_decode(text + at, length - at, &character);
        bool lays_out =
            character == '\t' || character == '\n' || (character == '\r' && text[at + 1] == '\n');
        if (size == 0 || (text_is_control(character) && !lays_out))
            break;
        at += size;
    }
    return at;
}

void text_append_printable(Buffer *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character;
        size_t size = utf8_decode(text + at, length - at, &character);
        bool reorders = character >= 0x2028 && character <= 0x202E;
        if (size == 0 || text_is_control(character) || reorders)
            buffer_putc(out, character == '\t' ? ' ' : '?');
        else
            buffer_append(out, text + at, size);
        at += size ? size : 1;
    }
}

/* Letter case and word separators are the commonest slips, so they cost nothing. */
static size_t fold(const char *word, char folded[LONGEST_WORD])
{
    size_t length = 0;
    for (; *word && length < LONGEST_WORD; word++) {
        if (!strchr("-_ ", *word))
            folded[length++] = (char)(*word >= 'A' && *word <= 'Z' ? *word - 'A' + 'a' : *word);
    }
    return length;
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* Levenshtein distance, with a swap of neighbours counted as one edit. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            size_t replace = above[j - 1] + (a[i - 1] != b[j - 1]);
            row[j] = smaller(replace, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate)
{
    char word[LONGEST_WORD];
    char other[LONGEST_WORD];
    size_t word_length = fold(suggestion->word, word);
    size_t other_length = fold(candidate, other);
    size_t tolerated = smaller((word_length + 1) / 3, 3);
    size_t shorter = smaller(word_length, other_length);

    size_t distance = SIZE_MAX;
    if (word_length + other_length - 2 * shorter <= tolerated)
        distance = edit_distance(word, word_length, other, other_length);
    if (distance > tolerated) {
        /* A word cut short or run on is a weaker hint than any near miss. */
        if (shorter < 3 || memcmp(word, other, shorter) != 0)
            return;
        distance = tolerated + 1;
    }
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = candidate;
        suggestion->distance = distance;
        suggestion->tied = false;
    } else if (distance == suggestion->distance && !text_equal(candidate, suggestion->best)) {
        suggestion->tied = true;
    }
}
