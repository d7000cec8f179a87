#include "cli/batch.h"
#include "cli/commands.h"

#include "base/text.h"
#include "emit/diff.h"
#include "output/survey.h"
#include "read/path.h"

#include <stdio.h>

static void diff_one(Session *session, Context *context, Value *input, Value *report)
{
    const Value *built = build_compile(session, context, input);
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
        session_raise(batch->session, STATUS_FAULTS);
        ++*(size_t *)batch->state;
    }
}

void command_diff(Session *session)
{
    size_t out_of_date = 0;
    Batch batch = {session, session->operands, diff_one, gather, &out_of_date, NULL, 0};
    batch_run(&batch);
    if (batch.namesakes && batch.paths->count > 1) {
        fflush(stdout);
        fprintf(stderr, "%s; %zu out of date\n",
                batch_summary(session, batch.paths->count, "spec", batch.failed), out_of_date);
    }
}
