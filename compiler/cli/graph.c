#include "cli/commands.h"
#include "cli/inputs.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

enum { COMMAND_NOT_FOUND = 127 };

static void draw_svg(Session *session, const char *dot_text)
{
    fflush(stdout);
    FILE *graphviz = popen("exec dot -Tsvg", "w"); /* NOLINT(cert-env33-c): a fixed command */
    if (graphviz)
        fputs(dot_text, graphviz);
    int status = graphviz ? pclose(graphviz) : -1;
    if (status == 0)
        return;
    bool absent = WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND;
    session_misuse(session, "%s; `--format dot` and `--format mermaid` work without it",
                   absent ? "SVG needs Graphviz's `dot`, which is not installed"
                          : "Graphviz failed");
}

void command_graph(Session *session)
{
    Context context = {.arena = &session->arena};
    Inputs inputs = inputs_sort(session, &context);
    if (inputs.specs->count > 1 || (inputs.specs->count && inputs.others->count)) {
        session_misuse(session, "a graph is of one spec, or of Package files");
        return;
    }
    Value *request = inputs.specs->count
                         ? inputs_load_cluster(session, &context, inputs.specs->items[0]->text)
                         : inputs_load_others(session, &context, inputs.others);
    const Value *response = session_call(session, &context, "graph", request);
    /* What seems to be missing may be in the file that could not be read. */
    if (context.error_count > 0 && map_text(response, "misuse"))
        response = NULL;
    bool as_svg =
        text_equal(map_text(session->options, "format"), "svg") && map_text(response, "stdout");
    session_finish(session, &context, as_svg ? NULL : response);
    if (as_svg)
        draw_svg(session, map_text(response, "stdout"));
}
