/* The language server: the protocol's life cycle, and what each method does. It holds the open
 * documents and their findings, and leaves the compiler to a worker. docs/editors.md is for its
 * users.
 */
#ifndef COZYC_SERVER_H
#define COZYC_SERVER_H

#include "lsp/state.h"

/* Serves until the client says `exit` or leaves. Returns whether it asked for a shutdown first. */
bool server_run(Server *server);

#endif
