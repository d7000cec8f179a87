/* JSON's types, and which of them a YAML value can be taken for. */
#ifndef COZYC_TYPES_H
#define COZYC_TYPES_H

#include "value/value.h"

/* In the order in which a value is tried as each. */
typedef enum Type {
    TYPE_NONE,
    TYPE_NULL,
    TYPE_OBJECT,
    TYPE_ARRAY,
    TYPE_BOOLEAN,
    TYPE_INTEGER,
    TYPE_NUMBER,
    TYPE_STRING,
} Type;

typedef unsigned TypeSet;
#define TYPE_BIT(type) (1U << (type))
#define ALL_TYPES (~TYPE_BIT(TYPE_NONE))

/* How the program that gets a value reads its scalars. */
typedef enum Scalars {
    SCALARS_EXACT, /* as JSON; a word such as `yes`, on which readers differ, is either */
    SCALARS_TEXT,  /* any scalar will do for a string, as when Go decodes YAML into a struct */
    SCALARS_ANY,   /* also, text will do for what it spells, as on a command line */
    SCALARS_SPEC,  /* the same, but a whole number is plain decimal digits */
} Scalars;

Type type_named(const char *name);
const char *type_name(Type type);

/* The type that the value has as written, if that is among `allowed`; otherwise one that it can be
 * taken for, or TYPE_NONE. */
Type type_taken(const Value *value, TypeSet allowed, Scalars scalars);

/* Reads `5`, `1.5e3`, `0x1F`, `0644`, `0o644` and `1_000`. */
bool type_number(const char *text, double *number);

/* Whether the value can be taken for `wanted`, all the way down. */
bool type_equal(const Value *value, const Value *wanted, Scalars scalars);

#endif
