/* The C library's heap, from which arenas and pools take their memory. */
#ifndef COZYC_HEAP_H
#define COZYC_HEAP_H

/* A small run allocates about 2 MB, which costs 500 page faults, or one on a huge page. This asks
 * for one under what is allocated next, and returns a block to free at the end. */
void *heap_move_to_huge_page(void);

#endif
