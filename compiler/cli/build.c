#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/inputs.h"

#include "emit/escape.h"
#include "output/commit.h"
#include "output/lock.h"
#include "output/survey.h"
#include "read/path.h"

#include <string.h>

/* What Make cannot take in a file name, however it is escaped. */
#define UNFIT_FOR_MAKE "\n\t;=%|\\"

typedef struct Totals {
    Buffer objects; /* for --stdout */
    Value *inputs;  /* the set of files read */
    Value *folders;
    long long changed;
} Totals;

const Value *build_compile(Session *session, Context *context, Value *input)
{
    Value *response = session_call(session, context, "build", input);
    if (!map_get(response, "files") || session_fails(session, context))
        return NULL;
    map_set_text(context->arena, response, "folder",
                 path_join(context->arena, session_out(session), map_text(response, "name")));
    return response;
}

static void note_other_cluster(const Tree *tree, const Value *spec)
{
    if (!tree->lock || !lock_is_of_other_nodes(tree->context->arena, tree->lock, spec))
        return;
    diag_report(tree->context, SEVERITY_NOTE, "duplicate-cluster", map_get(spec, "name")->span,
                "%s held a cluster that has no address in common with this one", tree->path)
        ->help = "if that is another cluster, give each its own `name`, and build both again";
}

static void build_one(const Batch *batch, Context *context, Value *input, Value *report)
{
    Session *session = batch->session;
    Arena *arena = context->arena;
    const Value *built = build_compile(session, context, input);
    map_set(arena, report, "inputs", inputs_read_so_far(context));
    map_set(arena, report, "objects", map_get(built, "objects"));
    if (!built || map_get(session->options, "stdout"))
        return;
    Tree tree;
    if (survey_open(&tree, context, built, true) && commit_changes(&tree)) {
        note_other_cluster(&tree, map_get(input, "spec"));
        map_set(arena, report, "folder", map_get(built, "folder"));
        map_set(arena, report, "changed", value_integer(arena, (long long)tree.change_count));
    }
    survey_close(&tree);
}

static void gather(Batch *batch, const Value *report)
{
    Arena *arena = &batch->session->arena;
    Totals *totals = batch->state;
    const Value *inputs = map_get(report, "inputs");
    for (size_t i = value_size(inputs); i-- > 0;) {
        Value *path = session_keep(batch->session, inputs->entries[i].key);
        map_put(arena, totals->inputs, path, path);
    }
    if (map_text(report, "objects"))
        buffer_printf(&totals->objects, "---\n%s", map_text(report, "objects"));
    if (map_text(report, "folder"))
        list_append(arena, totals->folders,
                    session_keep(batch->session, map_get(report, "folder")));
    totals->changed += value_number(map_get(report, "changed"));
}

static bool append_make_word(Buffer *out, const char *word, const char *after)
{
    escape_for("make")(out, word);
    buffer_puts(out, after);
    return !strpbrk(word, UNFIT_FOR_MAKE);
}

/* The depfile is its own target: it is written on every success, so it serves as the stamp. */
static void write_depfile(Session *session, const char *path, const Totals *totals)
{
    Arena *arena = &session->arena;
    Buffer rules = {.arena = arena};
    const char *target = map_text(session->options, "dep-target");
    bool fit = append_make_word(&rules, target ? target : path, "");
    for (size_t i = 0; !target && i < totals->folders->count; i++) {
        buffer_putc(&rules, ' ');
        fit &= append_make_word(&rules,
                                path_join(arena, totals->folders->items[i]->text, LOCK_NAME), "");
    }
    buffer_putc(&rules, ':');
    for (size_t i = 0; i < totals->inputs->count; i++) {
        buffer_putc(&rules, ' ');
        fit &= append_make_word(&rules, totals->inputs->entries[i].key->text, "");
    }
    buffer_putc(&rules, '\n');
    /* With an empty rule, a deleted input makes Make run cozyc, which says who wanted it. */
    for (size_t i = 0; i < totals->inputs->count; i++)
        append_make_word(&rules, totals->inputs->entries[i].key->text, ":\n");

    Context context = {.arena = arena};
    if (!fit)
        session_misuse(session,
                       "Make cannot name a file that holds a line break, a tab or any of ;=%%|\\");
    else
        inputs_write_beside(session, &context, totals->inputs, path, buffer_text(&rules));
    session_finish(session, &context, NULL);
}

static const char *summary(Session *session, const Batch *batch, const Totals *totals)
{
    Arena *arena = &session->arena;
    const char *outcome = totals->changed == 0
                              ? "up to date"
                              : arena_format(arena, "%lld file%s changed", totals->changed,
                                             totals->changed == 1 ? "" : "s");
    if (batch->paths->count > 1)
        return arena_format(arena, "%s; %s\n",
                            batch_summary(session, batch->paths->count, "spec", batch->failed),
                            totals->changed ? outcome : "no file changed");
    if (totals->folders->count == 1)
        return arena_format(arena, "%s: %s\n", totals->folders->items[0]->text, outcome);
    if (session->status == STATUS_FINE)
        return arena_format(arena, "%s is abstract: nothing to build\n",
                            batch->paths->items[0]->text);
    return NULL;
}

void command_build(Session *session)
{
    Arena *arena = &session->arena;
    Totals totals = {{.arena = arena}, value_map(arena), value_list(arena), 0};
    Batch batch = {.session = session,
                   .paths = session->operands,
                   .compile = build_one,
                   .gather = gather,
                   .state = &totals};
    if (!batch_run(&batch))
        return;
    const char *depfile = map_text(session->options, "depfile");
    if (depfile && session->status == STATUS_FINE)
        write_depfile(session, depfile, &totals);
    if (!map_get(session->options, "stdout"))
        session_print(summary(session, &batch, &totals));
    else if (session->status == STATUS_FINE)
        session_print(buffer_text(&totals.objects));
}
