/* What a node takes from `defaults` and `groups`. */
#ifndef COZYC_INHERIT_H
#define COZYC_INHERIT_H

#include "diag/diag.h"
#include "schema/schema.h"

/* After validation: lays each node over `defaults.all`, its role's defaults and its groups, and
 * removes those two sections. `node` is a node's schema, which says what lists add up (x-adds-up).
 * A base may name groups that the specs above it define. */
void inherit_apply(Context *context, Schema node, Value *spec, bool is_base);

#endif
