/* Checks a schema itself. The validator passes over what it does not know, so that no run pays for
 * this: a test audits the embedded schemas, and Lua audits one that comes from a user's file. */
#ifndef COZYC_AUDIT_H
#define COZYC_AUDIT_H

#include "value/pack.h"

/* Lists, as text, each keyword that is not implemented or has a value that it cannot take. The
 * names of the formats in use are added to the map `formats`. */
Value *audit_faults(Arena *arena, const Packed *root, Value *formats);

#endif
