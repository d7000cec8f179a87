/* Values as bytes, without their spans, in a form that is read in place: a look-up in a large table
 * touches only the nodes on its way. Only this build of the program reads them back, so they need
 * no byte order and no validation. */
#ifndef COZYC_PACK_H
#define COZYC_PACK_H

#include "value/value.h"

typedef struct Packed {
    uint32_t kind : 4;
    uint32_t count : 28;
    /* A scalar's text; or how many words back each item, or each key and its value, stands. */
    uint32_t words[];
} Packed;

/* `shared` stores equal values once, which is slower, and makes a schema several times smaller. */
Buffer value_pack(Arena *arena, const Value *value, bool shared);
const Packed *packed_root(const void *bytes);

/* The value's text points into the bytes. */
Value *value_unpack(Arena *arena, const Packed *packed);

/* These accept NULL and nodes of any kind, so that lookups can be chained. */
static inline bool packed_is(const Packed *packed, ValueKind kind)
{
    return packed && packed->kind == kind;
}

static inline size_t packed_items(const Packed *list)
{
    return packed_is(list, VALUE_LIST) ? list->count : 0;
}

static inline size_t packed_entries(const Packed *map)
{
    return packed_is(map, VALUE_MAP) ? map->count : 0;
}

bool packed_is_true(const Packed *packed);
const char *packed_text(const Packed *packed); /* NULL for a null, a list or a map */
const Packed *packed_get(const Packed *map, const char *key);

/* Follows a JSON pointer through maps, such as `/$defs/node`. */
const Packed *packed_find(Arena *arena, const Packed *root, const char *pointer);

/* The position must be within the list or the map. */
const Packed *packed_item(const Packed *list, size_t position);
const char *packed_key(const Packed *map, size_t position);
const Packed *packed_value(const Packed *map, size_t position);

/* The data of a file under schemas/, or NULL. */
const Packed *packed_embedded(const char *path);

#endif
