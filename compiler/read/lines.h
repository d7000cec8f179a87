/* Any text as its lines, for formats that Lua reads itself. */
#ifndef COZYC_LINES_H
#define COZYC_LINES_H

#include "read/source.h"

/* Returns a list of strings, each with its place, or reports why it cannot and returns NULL. */
Value *lines_read(Context *context, Source *source);
Value *lines_one(Arena *arena, Source *source, uint32_t number);

#endif
