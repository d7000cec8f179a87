/* Compiles the Lua modules for tools/embed.c. */
#ifndef COZYC_BYTECODE_H
#define COZYC_BYTECODE_H

#include "base/buffer.h"

/* Appends the module's bytecode, or prints why it has none. An error in the loaded module still
 * gives its file and line, but not the name of a variable. */
bool bytecode_compile(Buffer *out, const char *path);

#endif
