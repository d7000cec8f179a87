/* Reading cozyc.lock. lua/outputs/lock.lua writes it. */
#ifndef COZYC_LOCK_H
#define COZYC_LOCK_H

#include "read/source.h"

#define LOCK_NAME "cozyc.lock"

bool lock_recognise(const Source *source);

/* Returns a map whose `spec` and `files` are maps, or reports why not and returns NULL. */
Value *lock_read(Context *context, Source *source);

/* Whether the text of a new lock is within the limits of reading it back. Reports it if not. */
bool lock_is_readable(Context *context, const char *path, const Value *text);

/* Whether both specs have nodes with addresses, and no address in common. */
bool lock_is_of_other_nodes(Arena *arena, const Value *lock, const Value *spec);

#endif
