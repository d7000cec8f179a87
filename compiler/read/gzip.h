/* Compressed files that stand inside other files, as in cloud-config. */
#ifndef COZYC_READ_GZIP_H
#define COZYC_READ_GZIP_H

#include "base/buffer.h"

/* Appends what the gzip stream holds. False if it is damaged, or past the limit of a file. */
bool gzip_expand(Buffer *out, const char *bytes, size_t length);

#endif
