/* Checks a spec against its schema, gives each scalar the type that the schema names, and words
 * what is wrong. A faulty value is marked invalid, so that later stages take it as unknown and
 * stay silent. */
#ifndef COZYC_FIELDS_H
#define COZYC_FIELDS_H

#include "host/host.h"
#include "schema/schema.h"

/* Nothing is required of a `partial` spec. lua/core/syntax.lua, through the host, knows the
 * formats. Returns {field, name, as} for each value that names a file to load. */
Value *fields_check(Context *context, Host *host, Schema schema, Value *spec, bool partial);

/* Removes invalid and unset values, and returns the paths of the invalid ones as a set. */
Value *fields_prune(Arena *arena, Value *root);

#endif
