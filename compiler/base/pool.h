/* An allocator for the many small blocks that Lua makes and frees. It reuses them by size, which
 * costs a fraction of malloc and free. A zeroed Pool is ready for use, and must not move after. */
#ifndef COZYC_POOL_H
#define COZYC_POOL_H

#include "base/arena.h"

enum { POOL_GRAIN = 16, POOL_CLASSES = 24 };

typedef struct PoolLink PoolLink;

typedef struct Pool {
    Arena arena;
    PoolLink *large;
    void *spare[POOL_CLASSES + 1]; /* each spare block holds the address of the next */
} Pool;

/* As realloc, but the caller knows the old size, which is 0 for no block. A size of 0 frees. */
void *pool_resize(Pool *pool, void *block, size_t old_size, size_t size);

/* Frees every block at once. */
void pool_release(Pool *pool);

#endif
