#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Chunks stay under malloc's mmap threshold. ASan sees overruns only between separate blocks. */
#ifdef COZYC_SANITIZED
enum { CHUNK_BYTES = 0 };
#else
enum { CHUNK_BYTES = 64 * 1024 };
#endif
enum { ALIGNMENT = sizeof(void *), HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

struct ArenaChunk {
    ArenaChunk *previous;
    size_t size;
    char bytes[];
};

_Noreturn void memory_exhausted(void)
{
    fputs("cozyc: out of memory\n", stderr);
    _exit(2);
}

static char *link_chunk(Arena *arena, ArenaChunk *chunk, size_t size)
{
    if (!chunk)
        memory_exhausted();
    chunk->previous = arena->chunks;
    chunk->size = size;
    arena->chunks = chunk;
    return chunk->bytes;
}

static char *add_chunk(Arena *arena, size_t size)
{
    return link_chunk(arena, malloc(sizeof(ArenaChunk) + size), size);
}

void arena_take_huge_page(Arena *arena)
{
    ArenaChunk *chunk = aligned_alloc(HUGE_PAGE_BYTES, HUGE_PAGE_BYTES);
#ifdef MADV_HUGEPAGE
    if (chunk)
        madvise(chunk, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
    arena->remaining = HUGE_PAGE_BYTES - sizeof *chunk;
    arena->next = link_chunk(arena, chunk, arena->remaining);
}

static void *allocate(Arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size)
        memory_exhausted();
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (bytes >= arena->remaining) {
        if (bytes + 1 > CHUNK_BYTES / 4)
            return add_chunk(arena, bytes);
        arena->next = add_chunk(arena, CHUNK_BYTES);
        arena->remaining = CHUNK_BYTES;
    }
    void *memory = arena->next;
    arena->next += bytes;
    arena->remaining -= bytes;
    return memory;
}

void *arena_array(Arena *arena, size_t count, size_t size)
{
    return memset(allocate(arena, count, size), 0, count * size);
}

void *arena_grow(Arena *arena, const void *old, size_t count, size_t capacity, size_t size)
{
    void *memory = allocate(arena, capacity, size);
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
    va_list measuring;
    va_copy(measuring, arguments);
    int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (length < 0)
        memory_exhausted();
    char *text = allocate(arena, (size_t)length + 1, 1);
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
