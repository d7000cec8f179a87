#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Chunks stay under malloc's mmap threshold. ASan sees overruns only between separate blocks. */
#ifdef COZYC_SANITIZED
enum { CHUNK_BYTES = 0 };
#else
enum { CHUNK_BYTES = 64 * 1024 };
#endif
enum { SHORT_TEXT_BYTES = 256 };

struct ArenaChunk {
    ArenaChunk *previous;
    size_t size;
    char bytes[];
};

static jmp_buf *recovery;

jmp_buf *memory_recover_at(jmp_buf *place)
{
    jmp_buf *before = recovery;
    recovery = place;
    return before;
}

_Noreturn void memory_exhausted(void)
{
    if (recovery)
        longjmp(*recovery, 1);
    fputs("cozyc: out of memory\n", stderr);
    _exit(2);
}

static char *add_chunk(Arena *arena, size_t size)
{
    ArenaChunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        memory_exhausted();
    chunk->previous = arena->chunks;
    chunk->size = size;
    arena->chunks = chunk;
    return chunk->bytes;
}

void *arena_take_from_new_chunk(Arena *arena, size_t bytes)
{
    if (bytes + 1 > CHUNK_BYTES / 4)
        return add_chunk(arena, bytes);
    char *chunk = add_chunk(arena, CHUNK_BYTES);
    arena->next = chunk + bytes;
    arena->remaining = CHUNK_BYTES - bytes;
    return chunk;
}

void *arena_grow(Arena *arena, const void *old, size_t count, size_t capacity, size_t size)
{
    void *memory = arena_take(arena, capacity, size);
    return count ? memcpy(memory, old, count * size) : memory;
}

char *arena_copy(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_grow(arena, text, length, length + 1, 1);
    copy[length] = '\0';
    return copy;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    char start[SHORT_TEXT_BYTES];
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(start, sizeof start, format, first_try);
    va_end(first_try);
    if (length < 0)
        memory_exhausted();
    if (length < SHORT_TEXT_BYTES)
        return arena_copy(arena, start, (size_t)length);
    char *text = arena_take(arena, (size_t)length + 1, 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_clear(Arena *arena)
{
    ArenaChunk *kept = arena->chunks;
    if (!kept || kept->size != CHUNK_BYTES) {
        arena_release(arena);
        return;
    }
    arena->chunks = kept->previous;
    arena_release(arena);
    kept->previous = NULL;
    *arena = (Arena){.chunks = kept, .next = kept->bytes, .remaining = kept->size};
}

void arena_release(Arena *arena)
{
    while (arena->chunks) {
        ArenaChunk *chunk = arena->chunks;
        arena->chunks = chunk->previous;
        free(chunk);
    }
    *arena = (Arena){0};
}
