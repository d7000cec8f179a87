#include "value/value.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_CAPACITY = 4,
    /* Up to this many entries a scan is faster than a hash table. */
    LARGEST_SCANNED_MAP = 16,
    TEXT_BYTES_PER_WEIGHT = 32,
};

static Value *new_value(Arena *arena, ValueKind kind)
{
    Value *value = ARENA_NEW(arena, Value);
    value->kind = kind;
    return value;
}

Value *value_scalar(Arena *arena, ValueKind kind, const char *text, size_t length)
{
    Value *value = new_value(arena, kind);
    value->text = text;
    value->count = (uint32_t)length;
    return value;
}

Value *value_string(Arena *arena, const char *text)
{
    return value_scalar(arena, VALUE_STRING, text, strlen(text));
}

Value *value_integer(Arena *arena, long long number)
{
    const char *text = arena_format(arena, "%lld", number);
    return value_scalar(arena, VALUE_INTEGER, text, strlen(text));
}

Value *value_boolean(Arena *arena, bool truth)
{
    const char *text = truth ? "true" : "false";
    return value_scalar(arena, VALUE_BOOLEAN, text, strlen(text));
}

Value *value_list(Arena *arena)
{
    return new_value(arena, VALUE_LIST);
}

Value *value_map(Arena *arena)
{
    return new_value(arena, VALUE_MAP);
}

bool value_is_true(const Value *value)
{
    return value_is(value, VALUE_BOOLEAN) && value->text[0] == 't';
}

bool value_is_empty(const Value *value)
{
    return value_is(value, VALUE_NULL) && value->count == 0;
}

const char *value_text(const Value *value)
{
    return value_is_scalar(value) && value->kind != VALUE_NULL ? value->text : NULL;
}

long long value_number(const Value *value)
{
    return value_is(value, VALUE_INTEGER) ? strtoll(value->text, NULL, 10) : 0;
}

/* Capacity is implied by the count, which keeps a Value small. */
static size_t capacity_for(size_t count)
{
    size_t capacity = SMALLEST_CAPACITY;
    while (capacity < count)
        capacity *= 2;
    return capacity;
}

static bool is_full(size_t count)
{
    return count == 0 || (count >= SMALLEST_CAPACITY && (count & (count - 1)) == 0);
}

void list_append(Arena *arena, Value *list, Value *item)
{
    if (is_full(list->count)) {
        list->items = arena_grow(arena, list->items, list->count, capacity_for(list->count + 1),
                                 sizeof(Value *));
    }
    list->items[list->count++] = item;
}

void list_extend(Arena *arena, Value *list, const Value *more)
{
    for (size_t i = 0; value_is(more, VALUE_LIST) && i < more->count; i++)
        list_append(arena, list, more->items[i]);
}

/* Returns the slot that holds `key`, or the empty one where it belongs. The hash is FNV-1a. */
static uint32_t *find_slot(const Value *map, const char *key)
{
    size_t mask = 2 * capacity_for(map->count) - 1;
    uint32_t hash = 2166136261U;
    for (const char *byte = key; *byte; byte++)
        hash = (hash ^ (unsigned char)*byte) * 16777619U;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        uint32_t *slot = &map->slots[at];
        if (*slot == 0 || strcmp(map->entries[*slot - 1].key->text, key) == 0)
            return slot;
    }
}

static void rebuild_slots(Arena *arena, Value *map)
{
    map->slots = NULL;
    if (map->count <= LARGEST_SCANNED_MAP)
        return;
    map->slots = arena_array(arena, 2 * capacity_for(map->count), sizeof *map->slots);
    for (uint32_t i = 0; i < map->count; i++)
        *find_slot(map, map->entries[i].key->text) = i + 1;
}

Entry *map_entry(const Value *map, const char *key)
{
    if (!value_is(map, VALUE_MAP))
        return NULL;
    if (map->slots) {
        uint32_t number = *find_slot(map, key);
        return number ? &map->entries[number - 1] : NULL;
    }
    for (size_t i = 0; i < map->count; i++) {
        const char *candidate = map->entries[i].key->text;
        if (*candidate == *key && strcmp(candidate, key) == 0)
            return &map->entries[i];
    }
    return NULL;
}

Value *map_get(const Value *map, const char *key)
{
    const Entry *entry = map_entry(map, key);
    return entry ? entry->value : NULL;
}

const char *map_text(const Value *map, const char *key)
{
    return value_text(map_get(map, key));
}

void map_put(Arena *arena, Value *map, Value *key, Value *value)
{
    Entry *existing = map_entry(map, key->text);
    if (existing) {
        *existing = (Entry){key, value};
        return;
    }
    bool grows = is_full(map->count);
    if (grows) {
        map->entries = arena_grow(arena, map->entries, map->count, capacity_for(map->count + 1),
                                  sizeof(Entry));
    }
    map->entries[map->count++] = (Entry){key, value};
    if (grows)
        rebuild_slots(arena, map);
    else if (map->slots)
        *find_slot(map, key->text) = map->count;
}

void map_set(Arena *arena, Value *map, const char *key, Value *value)
{
    if (value)
        map_put(arena, map, value_string(arena, key), value);
}

void map_set_text(Arena *arena, Value *map, const char *key, const char *text)
{
    if (text)
        map_set(arena, map, key, value_string(arena, text));
}

void map_compact(Arena *arena, Value *map)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < map->count; i++) {
        if (map->entries[i].value)
            map->entries[kept++] = map->entries[i];
    }
    if (kept < map->count) {
        map->count = kept;
        rebuild_slots(arena, map);
    }
}

typedef struct RankedEntry {
    Entry entry;
    size_t rank;
} RankedEntry;

static int compare_entries(const void *left_pointer, const void *right_pointer)
{
    const RankedEntry *left = left_pointer;
    const RankedEntry *right = right_pointer;
    if (left->rank != right->rank)
        return left->rank < right->rank ? -1 : 1;
    return strcmp(left->entry.key->text, right->entry.key->text);
}

void map_sort(Arena *arena, Value *map, const Value *first)
{
    if (map->count < 2)
        return;
    RankedEntry *ranked = arena_take(arena, map->count, sizeof *ranked);
    for (size_t i = 0; i < map->count; i++) {
        const Entry *found = map_entry(first, map->entries[i].key->text);
        size_t rank = found ? (size_t)(found - first->entries) : SIZE_MAX;
        ranked[i] = (RankedEntry){map->entries[i], rank};
    }
    qsort(ranked, map->count, sizeof *ranked, compare_entries);
    for (size_t i = 0; i < map->count; i++)
        map->entries[i] = ranked[i].entry;
    rebuild_slots(arena, map);
}

Value *value_copy(Arena *arena, const Value *value)
{
    Value *copy = ARENA_NEW(arena, Value);
    *copy = *value;
    if (value_size(value) == 0)
        return copy;
    size_t capacity = capacity_for(value->count);
    if (value->kind == VALUE_LIST) {
        copy->items = arena_grow(arena, value->items, value->count, capacity, sizeof(Value *));
    } else {
        copy->entries = arena_grow(arena, value->entries, value->count, capacity, sizeof(Entry));
        rebuild_slots(arena, copy);
    }
    return copy;
}

static Value **child_at(const Value *parent, size_t position)
{
    return parent->kind == VALUE_LIST ? &parent->items[position] : &parent->entries[position].value;
}

Value *value_copy_deep(Arena *arena, const Value *value)
{
    Value *copy = value_copy(arena, value);
    for (size_t i = 0; i < value_size(copy); i++)
        *child_at(copy, i) = value_copy_deep(arena, *child_at(copy, i));
    return copy;
}

size_t value_weight(const Value *value, size_t most)
{
    if (!value)
        return 0;
    if (value_is_scalar(value))
        return 1 + value->count / TEXT_BYTES_PER_WEIGHT;
    size_t weight = 1;
    for (size_t i = 0; i < value->count && weight <= most; i++) {
        size_t key = value->kind == VALUE_MAP ? value_weight(value->entries[i].key, most) : 0;
        weight += key + value_weight(*child_at(value, i), most - weight);
    }
    return weight;
}

/* Takes the longest key that the path starts with, and returns what is left of the path. */
static char *step_into_map(Located *at, char *path)
{
    for (size_t length = strlen(path) + 1; length-- > 0;) {
        char separator = path[length];
        if (separator != '.' && separator != '\0')
            continue;
        path[length] = '\0';
        const Entry *entry = map_entry(at->value, path);
        path[length] = separator;
        if (entry) {
            *at = (Located){.key = entry->key, .value = entry->value};
            return path + length;
        }
    }
    return NULL;
}

static char *step_into_list(Located *at, char *path)
{
    char *rest;
    unsigned long number = strtoul(path, &rest, 10);
    if (number < 1 || number > at->value->count || (*rest && *rest != '.'))
        return NULL;
    *at = (Located){.value = at->value->items[number - 1]};
    return rest;
}

Located value_locate(Arena *arena, Value *root, const char *path)
{
    Located at = {.value = root};
    char *rest = arena_copy(arena, path, strlen(path));
    while (rest && *rest) {
        if (at.value->parsed)
            at.value = at.value->parsed;
        rest =
            value_is(at.value, VALUE_LIST) ? step_into_list(&at, rest) : step_into_map(&at, rest);
        if (rest && *rest)
            rest++;
    }
    at.exact = rest != NULL;
    return at;
}
