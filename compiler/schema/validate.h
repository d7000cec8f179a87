/* Checks a value against a schema: the spec against its own, and passthrough against upstream's.
 * It words nothing. Each problem goes to the caller, who knows what it means there. */
#ifndef COZYC_VALIDATE_H
#define COZYC_VALIDATE_H

#include "schema/pattern.h"
#include "schema/schema.h"

/* A place in the value. Its path is spelt out only when something needs it. */
typedef struct Field {
    const struct Field *parent; /* NULL for the root */
    Value *key;                 /* NULL for the root and for a list item */
    size_t number;              /* of a list item, from 1 */
    bool in_key;                /* it is the key's own text that is being checked */
} Field;

const char *field_path(Arena *arena, const Field *field);

/* `kind` is the keyword that failed, or "unknown-key", "refused" or "false". Three kinds are
 * remarks and no faults: "unknowable", "unchecked" and "x-load". */
typedef struct Problem {
    const char *kind;
    const Field *field;
    Value *value;           /* for a key that is unknown or missing, the map */
    Schema schema;          /* of `value` */
    const Packed *expected; /* the keyword's value, or the rule that refuses; may be NULL */
    TypeSet types;          /* for "type" */
} Problem;

typedef struct Validator {
    Arena *arena;
    /* With SCALARS_SPEC, each scalar is given the type that it is taken for, a null is marked as
     * unset, and text that looks like a template is no more than text. */
    Scalars scalars;
    bool partial; /* the value is a patch, so nothing is required of it */
    bool closed;  /* a schema with `type` and `properties` takes no other keys, unless it says so */
    bool typed_nulls; /* otherwise a null stands for no value, as it does for Helm and Go */
    bool (*has_format)(void *owner, const char *format, Value *text);
    void (*report)(void *owner, const Problem *problem);
    void *owner;

    /* The rest starts as zero. */
    Patterns *patterns;
    size_t faults, doubts, steps, depth;
    bool trying; /* only the verdict is wanted */
} Validator;

void validate(Validator *validator, Schema schema, Value *value);

/* Reports nothing, and changes nothing. */
Verdict validate_try(Validator *validator, Schema schema, Value *value);

#endif
