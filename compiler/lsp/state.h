/* What the language server keeps between messages. */
#ifndef COZYC_LSP_STATE_H
#define COZYC_LSP_STATE_H

#include "lsp/rpc.h"
#include "lsp/worker.h"

typedef enum Stage { STAGE_NEW, STAGE_RUNNING, STAGE_SHUT_DOWN } Stage;

typedef struct Server {
    Connection connection;
    Compiler *compiler;
    json_t *(*run)(Worker *worker, Job *job, Task *task); /* worker_run, but for the fuzzer */

    /* The rest starts as zero. */
    Stage stage;
    bool markdown, watches_files; /* what the client can do */
    Document *documents;
    Worker worker;
    Arena arena; /* of one message */
    json_t *id;  /* of the request that is not yet answered */
} Server;

#endif
