/* What a user who wrote an unknown key or value most likely meant. */
#ifndef COZYC_ADVICE_H
#define COZYC_ADVICE_H

#include "schema/validate.h"

/* These take a problem of kind "unknown-key" or "enum". */

/* The keys or values that the schema has at its version, as a list of text. */
Value *advice_choices(Arena *arena, const Problem *problem);

/* The choice that the word misspells or is an alias of, or NULL. */
const char *advice_meant(Arena *arena, const Problem *problem);

/* The same, but only if nothing else is as likely, and it can simply take the word's place. */
const char *advice_replacement(Arena *arena, const Problem *problem);

/* If the word is right at other versions, the entry that has their `since` and `until`. */
const Packed *advice_other_versions(const Problem *problem);

/* These take a problem of kind "unknown-key". */

/* The path from `top` at which the key and its value would be right, with `*` for any key or item.
 * It is the nearest such place, or NULL if there is none, or several are as near. */
const char *advice_belongs(Validator *validator, Schema top, const Problem *problem);

/* Whether the key only wraps keys that belong where it stands. */
bool advice_unwrap(const Problem *problem);

#endif
