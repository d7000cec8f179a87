#include "cli/batch.h"
#include "cli/commands.h"

#include "base/text.h"
#include "emit/diff.h"
#include "output/survey.h"
#include "read/path.h"

#include <stdio.h>

static void diff_one(const Batch *batch, Context *context, Value *input, Value *report)
{
    const Value *built = build_compile(batch->session, context, input);
    if (!built)
        return;
    Tree tree;
    Buffer out = {.arena = context->arena};
    survey_open(&tree, context, built, false);
    for (size_t i = 0; i < tree.change_count; i++) {
        const Change *change = &tree.changes[i];
        const char *path = path_join(context->arena, tree.path, change->path);
        if (change->regains_mode)
            buffer_printf(&out, "diff --git %s %s\nold mode 100644\nnew mode 100755\n", path, path);
        if (!change->regains_mode || !text_equal(change->old_text, change->new_text))
            emit_diff(&out, path, change->old_text, change->new_text);
    }
    survey_close(&tree);
    map_set_text(context->arena, report, "diff", out.length ? out.bytes : NULL);
}

static void gather(Batch *batch, const Value *report)
{
    if (map_text(report, "diff")) {
        session_print(map_text(report, "diff"));
        ++*(size_t *)batch->state;
    }
}

void command_diff(Session *session)
{
    size_t out_of_date = 0;
    Batch batch = {.session = session,
                   .paths = session->operands,
                   .compile = diff_one,
                   .gather = gather,
                   .state = &out_of_date,
                   .compares = map_get(session->options, "whole") != NULL};
    if (!batch_run(&batch))
        return;
    if (batch.compares)
        out_of_date += fleet_report_stale(session, &batch.fleet);
    if (out_of_date)
        session_raise(session, STATUS_FAULTS);
    if (batch.paths->count > 1) {
        fflush(stdout);
        fprintf(stderr, "%s; %zu out of date\n",
                batch_summary(session, batch.paths->count, "spec", batch.failed), out_of_date);
    }
}
