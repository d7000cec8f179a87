/* The one data model between stages: a YAML-like tree in which every value knows its origin. */
#ifndef COZYC_VALUE_H
#define COZYC_VALUE_H

#include "base/buffer.h"

#include <stdint.h>

typedef struct Source Source;

/* Lines and columns count characters from 1, and the end is exclusive. A span without a source
 * belongs to a computed value; one with line 0 stands for the whole file. */
typedef struct Span {
    Source *source;
    uint32_t line, column, end_line, end_column;
} Span;

typedef enum ValueKind {
    VALUE_NULL, /* its text is empty where the YAML gave no value at all */
    VALUE_BOOLEAN,
    VALUE_INTEGER,
    VALUE_STRING,
    VALUE_BARE, /* unquoted text that readers retype or disagree on: 0644, 1.30, yes */
    VALUE_LIST,
    VALUE_MAP,
} ValueKind;

typedef struct Value Value;

typedef struct Entry {
    Value *key;
    Value *value;
} Entry;

struct Value {
    ValueKind kind : 8;
    bool appends : 1; /* a list written as `key+:` */
    bool invalid : 1; /* already reported, so later stages treat it as unknown */
    bool unset : 1;   /* a null in a typed field, which means "not given" */
    uint32_t count;   /* bytes of text, items or entries */
    Span span;
    union {
        const char *text; /* every scalar keeps the text it was written as */
        Value **items;
        Entry *entries; /* in the order written */
    };
    union {
        const char *tag; /* of a scalar, such as !vault */
        uint32_t *slots; /* of a large map: a hash table of entry numbers */
    };
    Value *parsed; /* of a string that was itself read as YAML */
};

/* The text is not copied: it must be NUL-terminated and outlive the value. */
Value *value_scalar(Arena *arena, ValueKind kind, const char *text, size_t length);
Value *value_string(Arena *arena, const char *text);
Value *value_integer(Arena *arena, long long number);
Value *value_boolean(Arena *arena, bool truth);
Value *value_list(Arena *arena);
Value *value_map(Arena *arena);

/* These accept NULL and values of any kind, so that lookups can be chained. */
static inline bool value_is(const Value *value, ValueKind kind)
{
    return value && value->kind == kind;
}

static inline bool value_is_scalar(const Value *value)
{
    return value && value->kind != VALUE_LIST && value->kind != VALUE_MAP;
}

/* Items or entries. */
static inline size_t value_size(const Value *value)
{
    return value && !value_is_scalar(value) ? value->count : 0;
}

bool value_is_true(const Value *value);
bool value_is_empty(const Value *value);
const char *value_text(const Value *value); /* NULL for a null, a list or a map */
long long value_number(const Value *value);
Entry *map_entry(const Value *map, const char *key);
Value *map_get(const Value *map, const char *key);
const char *map_text(const Value *map, const char *key);

void list_append(Arena *arena, Value *list, Value *item);
void list_extend(Arena *arena, Value *list, const Value *more);

/* Adds an entry or replaces the one with that key. map_set ignores a NULL value or text. */
void map_put(Arena *arena, Value *map, Value *key, Value *value);
void map_set(Arena *arena, Value *map, const char *key, Value *value);
void map_set_text(Arena *arena, Value *map, const char *key, const char *text);

/* Removes the entries whose value has been set to NULL. */
void map_compact(Arena *arena, Value *map);

/* Sorts by key, but puts the keys of the map `first` in front, in its order. That may be NULL. */
void map_sort(Arena *arena, Value *map, const Value *first);

/* A shallow copy shares the children; a deep one shares only text. */
Value *value_copy(Arena *arena, const Value *value);
Value *value_copy_deep(Arena *arena, const Value *value);

/* What the tree costs to copy, in values, with long text counted as several. Stops past `most`. */
size_t value_weight(const Value *value, size_t most);

/* What `import` writes in a field that people must answer. */
#define VALUE_PLACEHOLDER "<fill in>"

/* Follows a dotted path such as `nodes.cp1.taints.2`, in which items count from 1 and keys may
 * themselves hold dots. Where the path leaves the tree, gives the last value that was on it. */
typedef struct Located {
    Value *key; /* NULL for the root and for a list item */
    Value *value;
    bool exact;
} Located;

Located value_locate(Arena *arena, Value *root, const char *path);

#endif
