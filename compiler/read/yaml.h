/* YAML into values with positions. Aliases and merge keys are expanded, within the limits. */
#ifndef COZYC_READ_YAML_H
#define COZYC_READ_YAML_H

#include "read/source.h"

/* Our own formats are read strictly. Other tools' files are read as those tools do: a tag is kept,
 * and a repeated key is a warning and takes its last value. */
typedef enum Strictness { READ_STRICT, READ_LENIENT } Strictness;

/* Returns the list of non-empty documents, or reports why it cannot and returns NULL. */
Value *yaml_read(Context *context, Source *source, Strictness strictness);

/* Text that comes in pieces, in place of its Source's. */
typedef struct YamlFeed {
    /* As libyaml's read handler, which is given this feed. It reports a failure, and sets `failed`.
     */
    int (*pull)(void *feed, unsigned char *bytes, size_t room, size_t *count);
    bool failed;
    size_t pending; /* for `pull` to count in: the reader clears it at each event */
    /* A tree of maps, in which `true` marks a key to leave out, and a key that ends in `/` stands
     * for each with that prefix. What it says of a list holds for each item. */
    const Value *unread;
} YamlFeed;

#define YAML_SMALLER_DUMP \
    "dump the cluster with the built scripts/dump.sh, which leaves out what cozyc does not read"

/* Reads leniently. */
Value *yaml_read_fed(Context *context, Source *source, YamlFeed *feed);

/* Reads a file that must hold one map, strictly. `what` names such a file, as in "a spec". */
Value *yaml_read_map(Context *context, Source *source, const char *what);

/* Reads the documents inside a string, with positions in the file that holds the string. `text` is
 * that of the string, or has the same lines. */
Value *yaml_read_string(Context *context, const Value *string, const char *text);

#endif
