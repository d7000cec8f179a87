#include "read/gzip.h"

#include "base/limits.h"

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_HEADER = 16, CHUNK_BYTES = 16 * 1024 };

static void *allocate(void *arena, unsigned count, unsigned size)
{
    return arena_array(arena, count, size);
}

static void leave_to_arena(void *arena, void *memory)
{
    (void)arena;
    (void)memory;
}

bool gzip_expand(Buffer *out, const char *bytes, size_t length)
{
    z_stream stream = {.next_in = (const Bytef *)bytes,
                       .avail_in = (uInt)length,
                       .zalloc = allocate,
                       .zfree = leave_to_arena,
                       .opaque = out->arena};
    int status = inflateInit2(&stream, GZIP_HEADER + MAX_WBITS);
    while (status == Z_OK && out->length <= LIMIT_FILE_BYTES) {
        char chunk[CHUNK_BYTES];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_append(out, chunk, sizeof chunk - stream.avail_out);
    }
    return status == Z_STREAM_END && out->length <= LIMIT_FILE_BYTES;
}
