#include "value/pack.h"

#include "base/embedded.h"

#include <string.h>

enum { WORD = sizeof(uint32_t) };

typedef struct Packer {
    Buffer out;
    Value *places; /* of the nodes so far, by their contents; NULL if none is to be shared */
} Packer;

static const char *describe(Arena *arena, const Value *value, const uint32_t *children,
                            size_t count)
{
    Buffer contents = {.arena = arena};
    buffer_printf(&contents, "%d %s", value->kind, value_is_scalar(value) ? value->text : "");
    for (size_t i = 0; i < count; i++)
        buffer_printf(&contents, "%u ", children[i]);
    return buffer_text(&contents);
}

/* Writes the children before their parent. Returns the node's place, in words. */
static uint32_t pack(Packer *packer, const Value *value)
{
    Buffer *out = &packer->out;
    size_t count = value_size(value) * (value->kind == VALUE_MAP ? 2 : 1);
    uint32_t *children = arena_array(out->arena, count, WORD);
    for (size_t i = 0; i < value_size(value); i++) {
        if (value->kind == VALUE_LIST) {
            children[i] = pack(packer, value->items[i]);
        } else {
            children[2 * i] = pack(packer, value->entries[i].key);
            children[2 * i + 1] = pack(packer, value->entries[i].value);
        }
    }
    uint32_t place = (uint32_t)(out->length / WORD);
    if (packer->places) {
        const char *contents = describe(out->arena, value, children, count);
        const Value *earlier = map_get(packer->places, contents);
        if (earlier)
            return (uint32_t)value_number(earlier);
        map_set(out->arena, packer->places, contents, value_integer(out->arena, place));
    }
    Packed header = {value->kind & 0xFU, value->count & 0xFFFFFFFU};
    buffer_append(out, (const char *)&header, sizeof header);
    for (size_t i = 0; i < count; i++)
        buffer_append(out, (const char *)&(uint32_t){place - children[i]}, WORD);
    if (value_is_scalar(value)) {
        buffer_append(out, value->text, value->count);
        buffer_repeat(out, '\0', WORD - value->count % WORD);
    }
    return place;
}

/* The first word holds the place of the root. */
Buffer value_pack(Arena *arena, const Value *value, bool shared)
{
    Packer packer = {{.arena = arena}, shared ? value_map(arena) : NULL};
    buffer_repeat(&packer.out, '\0', WORD);
    uint32_t root = pack(&packer, value);
    memcpy(packer.out.bytes, &root, WORD);
    return packer.out;
}

const Packed *packed_root(const void *bytes)
{
    const uint32_t *words = bytes;
    return (const Packed *)(words + words[0]);
}

const Packed *packed_embedded(const char *path)
{
    EmbeddedFile *file = embedded_find(path);
    return file && file->compiled.length ? packed_root(embedded_bytes(&file->compiled)) : NULL;
}

const Packed *packed_item(const Packed *list, size_t position)
{
    return (const Packed *)((const uint32_t *)list - list->words[position]);
}

const char *packed_key(const Packed *map, size_t position)
{
    return (const char *)packed_item(map, 2 * position)->words;
}

const Packed *packed_value(const Packed *map, size_t position)
{
    return packed_item(map, 2 * position + 1);
}

const char *packed_text(const Packed *packed)
{
    if (!packed || packed->kind == VALUE_NULL || packed->kind == VALUE_LIST ||
        packed->kind == VALUE_MAP)
        return NULL;
    return (const char *)packed->words;
}

bool packed_is_true(const Packed *packed)
{
    return packed_is(packed, VALUE_BOOLEAN) && *(const char *)packed->words == 't';
}

const Packed *packed_get(const Packed *map, const char *key)
{
    for (size_t i = 0; i < packed_entries(map); i++) {
        const char *candidate = packed_key(map, i);
        if (*candidate == *key && strcmp(candidate, key) == 0)
            return packed_value(map, i);
    }
    return NULL;
}

const Packed *packed_find(Arena *arena, const Packed *root, const char *pointer)
{
    while (*pointer == '/') {
        char *key = arena_array(arena, strlen(pointer), 1);
        size_t length = 0;
        for (pointer++; *pointer && *pointer != '/'; pointer++) {
            if (pointer[0] == '~' && pointer[1])
                key[length++] = *++pointer == '1' ? '/' : '~';
            else
                key[length++] = *pointer;
        }
        root = packed_get(root, key);
    }
    return *pointer ? NULL : root;
}

Value *value_unpack(Arena *arena, const Packed *packed)
{
    if (packed->kind != VALUE_LIST && packed->kind != VALUE_MAP)
        return value_scalar(arena, packed->kind, (const char *)packed->words, packed->count);
    Value *value = packed->kind == VALUE_MAP ? value_map(arena) : value_list(arena);
    for (size_t i = 0; i < packed_items(packed); i++)
        list_append(arena, value, value_unpack(arena, packed_item(packed, i)));
    for (size_t i = 0; i < packed_entries(packed); i++) {
        map_put(arena, value, value_unpack(arena, packed_item(packed, 2 * i)),
                value_unpack(arena, packed_value(packed, i)));
    }
    return value;
}
