#include "cli/commands.h"

#include "lsp/server.h"

#include <stdio.h>
#include <unistd.h>

void command_lsp(Session *session)
{
    if (isatty(STDIN_FILENO))
        fputs("cozyc: waiting for an editor to speak LSP here; Ctrl-D ends it\n", stderr);
    Server server = {.connection = {.input = STDIN_FILENO, .output = STDOUT_FILENO},
                     .compiler = &session->compiler,
                     .run = worker_run};
    /* The protocol asks for status 1 if the end comes without a shutdown. */
    session_raise(session, server_run(&server) ? STATUS_FINE : STATUS_FAULTS);
}
