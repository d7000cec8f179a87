#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/inputs.h"

#include "base/text.h"
#include "report/render.h"

#include <stdio.h>
#include <unistd.h>

static void check_one(const Batch *batch, Context *context, Value *input, Value *report)
{
    (void)report;
    session_call(batch->session, context, "check", input);
}

void command_check(Session *session)
{
    const char *format = map_text(session->options, "format");
    session->quiet = session->keeps_records = format && !text_equal(format, "text");
    session->unchecked = value_list(&session->arena);
    Context context = {.arena = &session->arena};
    Inputs inputs = inputs_sort(session, &context);
    Batch batch = {.session = session,
                   .paths = inputs.specs,
                   .compile = check_one,
                   .compares = inputs.specs->count > 1};
    if (!batch_run(&batch))
        return;

    /* Other tools' files describe one cluster together, so they are one compilation. */
    const Value *response = NULL;
    if (inputs.others->count) {
        Value *request = inputs_load_others(session, &context, inputs.others);
        map_set(context.arena, request, "specs", inputs.specs);
        response = session_call(session, &context, "check", request);
    }
    bool has_others = context.error_count > 0 || value_is_true(map_get(response, "isCluster"));
    session_accept(session, session_seal(session, &context, value_map(&session->arena)));
    size_t clusters = inputs.specs->count + has_others;
    Value *body = value_map(&session->arena);
    map_set(&session->arena, body, "unchecked", session->unchecked);
    if (!session->quiet && session->unchecked->count)
        fprintf(stderr, "%s\n",
                render_unchecked(&session->arena, session->unchecked, session->colour));
    if (map_text(response, "misuse"))
        session_misuse(session, "%s", map_text(response, "misuse"));
    else if (session->keeps_records)
        session_print_records(session, body);
    else if (clusters > 1 || isatty(STDERR_FILENO))
        fprintf(stderr, "%s\n",
                batch_summary(session, clusters, has_others ? "input" : "spec",
                              batch.failed + session_fails(session, &context)));
}
