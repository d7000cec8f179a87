/* One cluster's output folder, and what a build would change in it. */
#ifndef COZYC_TREE_H
#define COZYC_TREE_H

#include "base/buffer.h"
#include "diag/diag.h"

/* A NULL text is a file that does not exist. */
typedef struct Change {
    const char *path;
    const char *old_text;
    const char *new_text;
    bool regains_mode; /* it is a script that has lost its execute bit */
} Change;

typedef struct Tree {
    Context *context;
    const char *path;
    int root;             /* -1 if the folder does not exist */
    const Value *lock;    /* the one that the folder holds, or NULL */
    Value *owned;         /* for each path that cozyc wrote, the digests that it may have */
    const Value *digests; /* of the new files */
    Change *changes;      /* the lock's, if any, is the last */
    size_t change_count;
    Buffer last_read; /* one for all files, since most are as they should be and need no keeping */
} Tree;

#endif
