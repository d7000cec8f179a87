/* `cozyc check` of an open document, with its findings in the protocol's terms. */
#ifndef COZYC_DIAGNOSE_H
#define COZYC_DIAGNOSE_H

#include "lsp/job.h"

/* Returns an outcome, as lsp/documents.h describes it. A finding's fix is its `data`: a `title`
 * and an `edit`. */
Task diagnose;

/* The outcome of a job that failed. */
json_t *diagnose_failure(const Job *job);

#endif
