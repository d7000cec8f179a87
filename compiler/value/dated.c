#include "value/dated.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static long long next_number(const char **text)
{
    char *rest;
    long long number = strtoll(*text + strcspn(*text, TEXT_DIGITS), &rest, 10);
    *text = *rest == '.' ? rest : "";
    return number;
}

static bool is_version(const char *text)
{
    return text && strpbrk(text, TEXT_DIGITS);
}

bool dated_is_bound(const Packed *map, size_t position)
{
    const char *key = packed_key(map, position);
    return (text_equal(key, "since") || text_equal(key, "until")) &&
           is_version(packed_text(packed_value(map, position)));
}

/* More than 0 if the bound is later than `when`, and less if it is earlier. */
static long long place_of(const char *bound, const Value *when)
{
    if (!is_version(bound))
        return 0;
    if (!value_text(when))
        return value_number(map_get(when, bound));
    long long difference = 0;
    for (const char *version = when->text; *bound && *version && difference == 0;)
        difference = next_number(&bound) - next_number(&version);
    return difference;
}

/* Like dated_pick, but leaves `is` to the caller. */
static const Packed *choose(const Packed *node, const Value *when)
{
    if (place_of(packed_text(packed_get(node, "since")), when) > 0 ||
        place_of(packed_text(packed_get(node, "until")), when) < 0)
        return NULL;
    const Packed *choices = packed_get(node, "one");
    if (!packed_is(choices, VALUE_LIST))
        return node;
    const Packed *chosen = NULL;
    for (size_t i = 0; i < packed_items(choices) && !chosen; i++)
        chosen = choose(packed_item(choices, i), when);
    return chosen;
}

const Packed *dated_open(const Packed *node, const Value **when)
{
    if (!packed_is(node, VALUE_MAP))
        return node;
    node = choose(node, *when);
    const Packed *stand_in = packed_get(node, "is");
    if (!stand_in)
        return node;
    *when = NULL;
    return stand_in;
}

const Packed *dated_pick(const Packed *node, const Value *when)
{
    return dated_open(node, &when);
}
