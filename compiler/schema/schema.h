/* JSON Schemas, read in place. docs/schemas.md describes the dialect. */
#ifndef COZYC_SCHEMA_H
#define COZYC_SCHEMA_H

#include "schema/types.h"
#include "value/pack.h"

typedef struct Schema {
    const Packed *node; /* NULL if there is no such schema, or none at this version */
    const Packed *root; /* of its file, for $ref */
    const Value *when;  /* the version, as value/dated.h has it */
} Schema;

/* The value of one of its own keywords at this version, or NULL. */
const Packed *schema_get(Schema schema, const char *keyword);

/* The schema that a node of the same file stands for at this version. */
Schema schema_child(Schema parent, const Packed *node);
Schema schema_property(Schema parent, const char *key);

/* What a reference points at from this schema, and what its own $ref points at. */
Schema schema_resolve(Arena *arena, Schema schema, const char *reference);
Schema schema_target(Arena *arena, Schema schema);

/* The first schema along the chain of $ref that has the keyword. */
Schema schema_holding(Arena *arena, Schema schema, const char *keyword);
const Packed *schema_keyword(Arena *arena, Schema schema, const char *keyword);

/* The types that it names itself. In a spec's schema only the first is the real one: the others let
 * editors accept shorthands, and what YAML makes of `1.30` or `null`. */
TypeSet schema_types(Schema schema, Scalars scalars);

#endif
