#include "base/heap.h"

#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 * 1024 * 1024 };

static void *resize(void *block, size_t size)
{
    block = realloc(block, size);
    if (!block)
        memory_exhausted();
    return block;
}

/* A block of twice that size spans a whole huge page. Shrinking it gives the page back to malloc,
 * and leaves a filler that is never touched. The thresholds keep all this within the heap. */
void *heap_move_to_huge_page(void)
{
    mallopt(M_MMAP_THRESHOLD, 3 * HUGE_PAGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, 3 * HUGE_PAGE_BYTES);
    char *filler = resize(NULL, 2 * (size_t)HUGE_PAGE_BYTES);
    size_t distance = HUGE_PAGE_BYTES - (uintptr_t)filler % HUGE_PAGE_BYTES;
    madvise(filler + distance, HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    return resize(filler, distance);
}
#else
void *heap_move_to_huge_page(void)
{
    return NULL;
}
#endif
