/* The language server: the protocol's life cycle, and what each method does. It holds the open
 * documents and their findings, and leaves the compiler to jobs. docs/editors.md is for its users.
 */
#ifndef COZYC_SERVER_H
#define COZYC_SERVER_H

#include "lsp/job.h"
#include "lsp/rpc.h"

typedef enum Stage { STAGE_NEW, STAGE_RUNNING, STAGE_SHUT_DOWN } Stage;

typedef struct Server {
    Connection connection;
    Compiler *compiler;
    json_t *(*run)(Job *job, Task *task); /* job_run, but for the fuzzer */

    /* The rest starts as zero. */
    Stage stage;
    bool markdown, watches_files; /* what the client can do */
    Document *documents;
    Arena arena; /* of one message */
    json_t *id;  /* of the request that is not yet answered */
} Server;

/* Serves until the client says `exit` or leaves. Returns whether it asked for a shutdown first. */
bool server_run(Server *server);

#endif
