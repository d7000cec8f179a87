#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

/* ASan sees a misuse only of blocks that come from malloc. */
#ifdef COZYC_SANITIZED
enum { LARGEST_POOLED = 0 };
#else
enum { LARGEST_POOLED = POOL_GRAIN * POOL_CLASSES };
#endif

static size_t class_of(size_t size)
{
    return (size + POOL_GRAIN - 1) / POOL_GRAIN;
}

/* What precedes a block that is too large for a class. */
struct PoolLink {
    PoolLink *next;
    PoolLink **from;
};

static void unlink_large(const PoolLink *link)
{
    *link->from = link->next;
    if (link->next)
        link->next->from = link->from;
}

static void *resize_large(Pool *pool, void *block, size_t size)
{
    PoolLink *link = block ? (PoolLink *)block - 1 : NULL;
    if (link)
        unlink_large(link);
    link = realloc(link, sizeof *link + size);
    if (!link)
        memory_exhausted();
    *link = (PoolLink){pool->large, &pool->large};
    if (link->next)
        link->next->from = &link->next;
    pool->large = link;
    return link + 1;
}

static void *take(Pool *pool, size_t size)
{
    if (size > LARGEST_POOLED)
        return resize_large(pool, NULL, size);
    void **spare = &pool->spare[class_of(size)];
    void *block = *spare;
    if (!block)
        return arena_take(&pool->arena, class_of(size), POOL_GRAIN);
    *spare = *(void **)block;
    return block;
}

static void give_back(Pool *pool, void *block, size_t size)
{
    if (size > LARGEST_POOLED) {
        unlink_large((PoolLink *)block - 1);
        free((PoolLink *)block - 1);
    } else {
        *(void **)block = pool->spare[class_of(size)];
        pool->spare[class_of(size)] = block;
    }
}

void *pool_resize(Pool *pool, void *block, size_t old_size, size_t size)
{
    if (!block)
        return size ? take(pool, size) : NULL;
    if (old_size > LARGEST_POOLED && size > LARGEST_POOLED)
        return resize_large(pool, block, size);
    void *moved = size ? take(pool, size) : NULL;
    if (moved)
        memcpy(moved, block, size < old_size ? size : old_size);
    give_back(pool, block, old_size);
    return moved;
}

void pool_release(Pool *pool)
{
    for (PoolLink *link = pool->large, *next; link; link = next) {
        next = link->next;
        free(link);
    }
    arena_release(&pool->arena);
    *pool = (Pool){0};
}
