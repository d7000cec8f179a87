/* Work on one document that needs the compiler: a check, or a question. */
#ifndef COZYC_JOB_H
#define COZYC_JOB_H

#include "lsp/documents.h"
#include "lsp/places.h"
#include "spec/spec.h"

typedef struct Job Job;

/* Returns NULL only for a fault in cozyc. */
typedef json_t *Task(Job *job);

struct Job {
    Arena *arena;
    Compiler *compiler;
    Document *documents;
    const Document *document;
    Position position;
    bool markdown;       /* the client shows it */
    const char *failure; /* why there is no result */

    /* Set by job_start. */
    Context context;
    const char *path;
    Value *uris; /* of the open documents, by their resolved paths */
};

/* Gives the job a context in which the open documents stand in for their files, and returns the
 * source of its own. With NULL, the context says why. */
Source *job_start(Job *job);

/* The URI of a file: the client's own spelling, if it has that file open. */
const char *job_uri(const Job *job, const char *path);

json_t *job_location(const Job *job, Span span);

#endif
