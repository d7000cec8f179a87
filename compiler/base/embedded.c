#include "base/embedded.h"

#include <stdlib.h>
#include <string.h>

static int compare_paths(const void *path, const void *file)
{
    return strcmp(path, ((const EmbeddedFile *)file)->path);
}

const EmbeddedFile *embedded_find(const char *path)
{
    return bsearch(path, EMBEDDED_FILES, EMBEDDED_COUNT, sizeof *EMBEDDED_FILES, compare_paths);
}
