/* Memory that is released all at once. Allocation never fails: see memory_exhausted. */
#ifndef COZYC_ARENA_H
#define COZYC_ARENA_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first_argument) \
    __attribute__((format(printf, format_index, first_argument)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct ArenaChunk ArenaChunk;

/* A zeroed Arena is empty and ready for use. */
typedef struct Arena {
    ArenaChunk *chunks;
    char *next;
    size_t remaining;
} Arena;

/* Ends the process with status 2. That is safe at any point, because output is written to survive
 * a kill, and it spares every caller an error path. */
_Noreturn void memory_exhausted(void);

/* For a process that must go on: memory_exhausted then jumps there. Returns the place before. */
jmp_buf *memory_recover_at(jmp_buf *place);

void *arena_take_from_new_chunk(Arena *arena, size_t bytes);

/* Returns room for `count` elements. It is inline because a small build calls it 50,000 times. */
static inline void *arena_take(Arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2)
        memory_exhausted();
    bytes = (bytes + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    if (bytes >= arena->remaining)
        return arena_take_from_new_chunk(arena, bytes);
    arena->remaining -= bytes;
    arena->next += bytes;
    return arena->next - bytes;
}

/* The same, zeroed. */
static inline void *arena_array(Arena *arena, size_t count, size_t size)
{
    void *memory = arena_take(arena, count, size);
    return memset(memory, 0, count * size);
}
#define ARENA_NEW(arena, type) ((type *)arena_array(arena, 1, sizeof(type)))

/* Returns room for `capacity` elements, the first `count` of them copied from `old`. */
void *arena_grow(Arena *arena, const void *old, size_t count, size_t capacity, size_t size);

/* These return NUL-terminated strings. */
char *arena_copy(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Invalidates everything allocated so far. Clearing keeps one chunk for reuse. */
void arena_clear(Arena *arena);
void arena_release(Arena *arena);

#endif
