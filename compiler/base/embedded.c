#include "base/embedded.h"

#include "base/arena.h"

#include <lz4.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int compare_paths(const void *path, const void *file)
{
    return strcmp(path, ((const EmbeddedFile *)file)->path);
}

EmbeddedFile *embedded_find(const char *path)
{
    return bsearch(path, EMBEDDED_FILES, EMBEDDED_COUNT, sizeof *EMBEDDED_FILES, compare_paths);
}

void embedded_expand(const EmbeddedBytes *bytes, char *out)
{
    if (LZ4_decompress_safe(bytes->compressed, out, bytes->compressed_length, bytes->length) !=
        bytes->length) {
        fputs("cozyc: this binary is damaged; install it again\n", stderr);
        _exit(2);
    }
}

const char *embedded_bytes(EmbeddedBytes *bytes)
{
    if (!bytes->kept) {
        bytes->kept = malloc((size_t)bytes->length + 1);
        if (!bytes->kept)
            memory_exhausted();
        embedded_expand(bytes, bytes->kept);
        bytes->kept[bytes->length] = '\0';
    }
    return bytes->kept;
}
