/* What stands at a place in a spec that is being typed, and so may not be YAML at the moment.
 *
 * There is no second, forgiving parser. The word at the cursor gives way to a mark of its length,
 * the text is mended until the usual reader takes it, and the mark is looked up in the result. */
#ifndef COZYC_CURSOR_H
#define COZYC_CURSOR_H

#include "read/source.h"

typedef struct Cursor {
    const char *word; /* may be empty */
    Span span;        /* of the word */
    bool is_quoted;
    bool has_colon; /* after the word */

    /* The rest is set if the word is a key or a value, and not, for instance, in a comment. */
    Value *document;  /* as it was mended */
    const char *text; /* of that */
    Value *path;      /* keys, and items' numbers: to the value, or to the map that has the key */
    bool may_be_key, may_be_value;
    bool lacks_value; /* it is a key with nothing after it */
    Span key;         /* of a value in a map */
} Cursor;

/* `offset` counts the bytes of the source's text. */
Cursor cursor_at(Arena *arena, Source *source, size_t offset);

#endif
