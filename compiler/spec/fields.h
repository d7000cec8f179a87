/* Checks a spec against its schema, gives each scalar the type that the schema names, and words
 * what is wrong. A faulty value is marked invalid, so that later stages take it as unknown and
 * stay silent. */
#ifndef COZYC_FIELDS_H
#define COZYC_FIELDS_H

#include "host/host.h"
#include "schema/schema.h"

typedef enum SpecKind {
    SPEC_WHOLE,
    SPEC_ABSTRACT, /* nothing is required of it */
    /* From a lock. It tells what was built, perhaps under laxer bounds, so only its shape must be
     * right: keys, types, enums and formats, which the Lua relies on. */
    SPEC_STORED,
} SpecKind;

/* lua/core/syntax.lua, through the host, knows the
 * formats. Returns {field, name, as} for each value that names a file to load. */
Value *fields_check(Context *context, Host *host, Schema schema, Value *spec, SpecKind kind);

/* Removes invalid and unset values, and returns the paths of the invalid ones as a set. */
Value *fields_prune(Arena *arena, Value *root);

#endif
