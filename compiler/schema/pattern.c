#include "schema/pattern.h"

#include "base/limits.h"
#include "base/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

typedef struct Compiled {
    struct Compiled *next;
    const char *pattern;
    pcre2_code *code; /* NULL if the pattern is faulty */
} Compiled;

struct Patterns {
    Arena *arena;
    pcre2_compile_context *compiling;
    pcre2_match_context *matching;
    pcre2_match_data *match;
    Compiled *compiled;
};

static void *allocate(size_t size, void *arena)
{
    return arena_array(arena, size, 1);
}

static void keep(void *block, void *arena)
{
    (void)block;
    (void)arena;
}

Patterns *patterns_new(Arena *arena)
{
    pcre2_general_context *memory = pcre2_general_context_create(allocate, keep, arena);
    Patterns *patterns = ARENA_NEW(arena, Patterns);
    *patterns =
        (Patterns){arena, pcre2_compile_context_create(memory), pcre2_match_context_create(memory),
                   pcre2_match_data_create(1, memory), NULL};
    pcre2_set_match_limit(patterns->matching, LIMIT_PATTERN_STEPS);
    pcre2_set_heap_limit(patterns->matching, LIMIT_PATTERN_KILOBYTES);
    return patterns;
}

static const pcre2_code *compile(Patterns *patterns, const char *pattern)
{
    for (const Compiled *known = patterns->compiled; known; known = known->next) {
        if (text_equal(known->pattern, pattern))
            return known->code;
    }
    int error;
    size_t offset;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_UTF | PCRE2_DOLLAR_ENDONLY,
                      &error, &offset, patterns->compiling);
    Compiled *compiled = ARENA_NEW(patterns->arena, Compiled);
    *compiled = (Compiled){patterns->compiled, pattern, code};
    patterns->compiled = compiled;
    return code;
}

bool pattern_is_valid(Patterns *patterns, const char *pattern)
{
    return compile(patterns, pattern) != NULL;
}

Verdict pattern_search(Patterns *patterns, const char *pattern, const char *text)
{
    int result = pcre2_match(compile(patterns, pattern), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                             0, patterns->match, patterns->matching);
    if (result == PCRE2_ERROR_NOMATCH)
        return VERDICT_NO;
    return result < 0 ? VERDICT_MAYBE : VERDICT_YES;
}
