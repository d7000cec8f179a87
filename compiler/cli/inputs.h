/* From operands to the requests that Lua takes. */
#ifndef COZYC_INPUTS_H
#define COZYC_INPUTS_H

#include "cli/session.h"

/* Like source_open, but standard input and pipes can be opened again. */
Source *inputs_open(Session *session, Context *context, const char *path);

/* Loads a spec, a lock, or the lock in a built folder. */
Value *inputs_load_cluster(Session *session, Context *context, const char *path);

/* The operands by kind, with folders replaced by the files in them. */
typedef struct Inputs {
    Value *specs;  /* paths, of locks too */
    Value *others; /* {path, found, skipped, dump}, where `found` means "in a folder" */
} Inputs;

Inputs inputs_sort(Session *session, Context *context);

/* Reads other tools' files, and any that belong with them, into a request's `files`. */
Value *inputs_load_others(Session *session, Context *context, const Value *others);

/* The paths of the files on disk that a compilation has read, as a set, newest first. */
Value *inputs_read_so_far(const Context *context);

/* Replaces the file that an option names, unless that is one of `inputs`, a spec or a lock. */
void inputs_write_beside(Session *session, Context *context, const Value *inputs, const char *path,
                         const char *text);

#endif
