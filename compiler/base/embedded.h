/* The files of lua/, schemas/ and templates/, which tools/embed.c puts into the binary. */
#ifndef COZYC_EMBEDDED_H
#define COZYC_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *path;
    const char *text; /* empty for a Lua module, and for a table in a folder of schemas/ */
    /* Start-up is most of a run, so Lua comes as bytecode and schemas/ as packed values. */
    const void *compiled;
    size_t compiled_length;
    size_t bytecode_length; /* once it is expanded: LZ4 takes a third off it */
} EmbeddedFile;

/* Sorted by path. */
extern const EmbeddedFile EMBEDDED_FILES[];
extern const size_t EMBEDDED_COUNT;

const EmbeddedFile *embedded_find(const char *path);

#endif
