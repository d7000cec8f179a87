/* Many specs in one call. Reports reach the session in the order of the specs, whatever -j is. */
#ifndef COZYC_BATCH_H
#define COZYC_BATCH_H

#include "cli/fleet.h"

typedef struct Batch Batch;

struct Batch {
    Session *session;
    const Value *paths;
    /* Compiles one spec, perhaps in another process, and adds what it learns to `report`. */
    void (*compile)(const Batch *batch, Context *context, Value *input, Value *report);
    /* Takes a report in this process, and must copy what it keeps. May be NULL. */
    void (*gather)(Batch *batch, const Value *report);
    void *state;
    bool compares; /* the clusters must differ in more than their names */

    /* Set by batch_run. */
    Fleet fleet;
    size_t failed;
};

/* False after wrong usage, when nothing was compiled. */
bool batch_run(Batch *batch);

/* "3 specs, 1 failed: 2 errors, 0 warnings", with the count of `noun`s given. */
const char *batch_summary(Session *session, size_t count, const char *noun, size_t failed);

#endif
