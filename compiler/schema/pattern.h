/* A schema's regular expressions, by PCRE2, which reads what Go and ECMAScript have in common. */
#ifndef COZYC_PATTERN_H
#define COZYC_PATTERN_H

#include "base/arena.h"

#include <stdbool.h>

/* Compiles each pattern once, and keeps all its memory in the arena. */
typedef struct Patterns Patterns;

Patterns *patterns_new(Arena *arena);

typedef enum Verdict { VERDICT_NO, VERDICT_MAYBE, VERDICT_YES } Verdict;

/* Whether the pattern is found in the text: "maybe" if it is faulty, or the search too long. */
Verdict pattern_search(Patterns *patterns, const char *pattern, const char *text);

bool pattern_is_valid(Patterns *patterns, const char *pattern);

#endif
