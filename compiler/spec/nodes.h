/* The shorthands of `nodes`, `defaults` and `groups`. `schema` is that of the whole spec: it says
 * which fields take a series (x-series). */
#ifndef COZYC_NODES_H
#define COZYC_NODES_H

#include "diag/diag.h"
#include "schema/schema.h"

/* Before layers merge: gives each node of a range its own entry, and spells out `ssh` strings and
 * empty labels. */
void nodes_expand(Context *context, Schema schema, Value *layer);

/* Returns false, having reported it, if the nodes with what they inherit are past a limit. */
bool nodes_within_limits(Context *context, const Value *spec);

Schema nodes_schema(Arena *arena, Schema schema);

#endif
