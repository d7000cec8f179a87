/* The files of lua/, schemas/ and templates/, which tools/embed.c puts into the binary. Each is
 * compressed by itself, with LZ4, since a run uses few of them and start-up is most of its time. */
#ifndef COZYC_EMBEDDED_H
#define COZYC_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedBytes {
    const char *compressed;
    int compressed_length, length;
    char *kept; /* by embedded_bytes */
} EmbeddedBytes;

typedef struct EmbeddedFile {
    const char *path;
    EmbeddedBytes text;     /* empty for a Lua module, and for a table in a folder of schemas/ */
    EmbeddedBytes compiled; /* a module's bytecode, or the packed values of a file in schemas/ */
} EmbeddedFile;

/* Sorted by path. */
extern EmbeddedFile EMBEDDED_FILES[];
extern const size_t EMBEDDED_COUNT;

EmbeddedFile *embedded_find(const char *path);

/* `out` must have room for `length` bytes. */
void embedded_expand(const EmbeddedBytes *bytes, char *out);

/* Expands them once, for the life of the process. A NUL follows. */
const char *embedded_bytes(EmbeddedBytes *bytes);

#endif
