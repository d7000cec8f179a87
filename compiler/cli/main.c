#include "base/heap.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name;
    void (*run)(Session *session);
} COMMANDS[] = {
    {"build", command_build},   {"catalog", command_catalog}, {"check", command_check},
    {"diff", command_diff},     {"drift", command_drift},     {"graph", command_graph},
    {"import", command_import}, {"init", command_init},       {"lsp", command_lsp},
    {"plan", command_plan},     {"review", command_review},   {"show", command_show},
};

/* Every other command only looks something up, and Lua answers it. */
static void look_up(Session *session)
{
    Context context = {.arena = &session->arena};
    Value *request = value_map(context.arena);
    map_set(context.arena, request, "operands", session->operands);
    session_finish(session, &context, session_call(session, &context, session->command, request));
}

static void run_command(Session *session)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(COMMANDS[i].name, session->command)) {
            COMMANDS[i].run(session);
            return;
        }
    }
    look_up(session);
}

static bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return isatty(STDERR_FILENO) && !(refusal && *refusal) && !text_equal(getenv("TERM"), "dumb");
}

int main(int count, char **words)
{
    /* A closed pipe or a file size limit is then a failed write, and no sudden death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    void *filler = heap_move_to_huge_page();
    Session session = {.colour = wants_colour()};
    session.options = value_map(&session.arena);
    session.operands = value_list(&session.arena);
    session.streams = value_map(&session.arena);
    session.said = value_map(&session.arena);
    session.records = value_list(&session.arena);
    if (options_parse(&session, count, words))
        run_command(&session);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        /* A reader that has left, such as `head`, needs no message. */
        if (errno != EPIPE)
            fprintf(stderr, "cozyc: cannot write to standard output: %s\n", strerror(errno));
        session_raise(&session, STATUS_TROUBLE);
    }
    compiler_close(&session.compiler);
    arena_release(&session.arena);
    free(filler);
    return (int)session.status;
}
