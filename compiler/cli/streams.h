/* Operands that cannot simply be read again: standard input, pipes, and large dumps. */
#ifndef COZYC_STREAMS_H
#define COZYC_STREAMS_H

#include "cli/session.h"

/* Whether the operand can be read only once. */
bool streams_is_one(const char *path);

/* The name of an operand in messages. */
const char *streams_name(const char *path);

/* Returns the bytes of such an operand, the same each time. NULL sets errno. */
const Value *streams_read(Session *session, const char *path);

/* If the operand is a large dump, reads it as an entry of a request's `files`. That has no
 * `documents` if a fault was reported. Any other operand gives NULL, and can still be read. */
Value *streams_read_large_dump(Session *session, Context *context, const char *path);

#endif
