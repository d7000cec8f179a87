/* The fuzz target of the language server. */
#ifndef COZYC_FUZZ_SERVER_H
#define COZYC_FUZZ_SERVER_H

#include "spec/spec.h"

void fuzz_server(Compiler *compiler, Arena *arena, const char *bytes, size_t length);

#endif
