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
} EmbeddedFile;

/* Ends with an entry whose path is NULL. */
extern const EmbeddedFile EMBEDDED_FILES[];

const EmbeddedFile *embedded_find(const char *path);

#endif
