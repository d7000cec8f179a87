/* The shorthands of `nodes` and `defaults`. `schema` is that of the whole spec: it says which
 * fields take a series (x-series) and which lists add to their defaults (x-adds-up). */
#ifndef COZYC_NODES_H
#define COZYC_NODES_H

#include "diag/diag.h"
#include "schema/schema.h"

/* Before layers merge: gives each node of a range its own entry, and spells out `ssh` strings and
 * empty labels. */
void nodes_expand(Context *context, Schema schema, Value *layer);

/* Returns false, having reported it, if the nodes with their defaults are past a limit. */
bool nodes_within_limits(Context *context, const Value *spec);

/* After validation: lays each node over its defaults, and removes `defaults`. */
void nodes_apply_defaults(Arena *arena, Schema schema, Value *spec);

#endif
