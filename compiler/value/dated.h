/* Data that holds many versions of something at once.
 *
 *   {since: A, until: B, ...}   is absent outside that span of versions; either end may be left out
 *   {is: X, ...}                stands for X
 *   {one: [...], ...}           stands for the first item that is present
 *
 * `when` names the version. As text, it is compared on as many numbers as a bound has, so that
 * 1.34.3 is within `until: 1.34`. As a map, it gives each bound a number: 0 for that version, less
 * for earlier ones and more for later ones. If it is NULL, everything is present. */
#ifndef COZYC_DATED_H
#define COZYC_DATED_H

#include "value/pack.h"

/* Whether an entry dates its map. A key of the same name whose value is no version is data. */
bool dated_is_bound(const Packed *map, size_t position);

/* What the node stands for at that version, or NULL if it is absent there. */
const Packed *dated_pick(const Packed *node, const Value *when);

/* The same, for a walk through the tree. What an `is` holds is not dated, so that clears `when`. */
const Packed *dated_open(const Packed *node, const Value **when);

#endif
