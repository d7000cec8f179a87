#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/inputs.h"

#include "base/text.h"
#include "read/path.h"
#include "spec/layers.h"

typedef struct Review {
    const Value *earlier; /* the path of each cluster's old state, by its name */
    Value *reports;
} Review;

/* The locks of a folder of built clusters, or else the specs of a folder of specs. */
static const Value *find_earlier(Context *context, const char *folder)
{
    Value *earlier = fleet_built(context, folder);
    const Value *files = earlier->count ? NULL : path_list_files(context, folder);
    for (size_t i = 0; i < value_size(files); i++) {
        if (!text_ends_with(files->items[i]->text, ".spec"))
            continue;
        Source *source = source_open(context, files->items[i]->text, (Span){0});
        const Value *spec = layers_read(context, spec_schema(), source);
        if (map_text(spec, "name") && !value_is_true(map_get(spec, "abstract")))
            map_set(context->arena, earlier, map_text(spec, "name"), files->items[i]);
    }
    return earlier;
}

static void review_one(const Batch *batch, Context *context, Value *input, Value *report)
{
    Arena *arena = context->arena;
    const Review *review = batch->state;
    const char *name = map_text(map_get(input, "spec"), "name");
    const char *old_path = name ? map_text(review->earlier, name) : NULL;
    Value *request = value_map(arena);
    map_set(arena, request, "new", input);
    if (old_path)
        map_set(arena, request, "old", inputs_load_cluster(batch->session, context, old_path));
    const Value *response =
        host_call(&batch->session->compiler.host, context, "commands.review", "cluster", request);
    map_set(arena, report, "cluster", map_get(response, "cluster"));
}

static void gather(Batch *batch, const Value *report)
{
    Review *review = batch->state;
    list_append(&batch->session->arena, review->reports, session_keep(batch->session, report));
}

void command_review(Session *session)
{
    Arena *arena = &session->arena;
    Context context = {.arena = arena};
    const char *folder = session->operands->items[0]->text;
    if (!path_is_folder(folder)) {
        session_misuse(session, "%s is no folder; name the old builds first, as in `out`", folder);
        return;
    }
    Review review = {find_earlier(&context, folder), value_list(arena)};
    if (context.error_count) {
        session_finish(session, &context, NULL);
        return;
    }
    Value *specs = value_list(arena);
    for (size_t i = 1; i < session->operands->count; i++)
        list_append(arena, specs, session->operands->items[i]);
    Batch batch = {.session = session,
                   .paths = specs,
                   .compile = review_one,
                   .gather = gather,
                   .state = &review,
                   .compares = true};
    /* A report that lacked a cluster would pass for a whole one. */
    if (!batch_run(&batch) || review.reports->count < specs->count)
        return;

    Value *deleted = value_list(arena);
    for (size_t i = 0; i < review.earlier->count; i++) {
        Value *name = review.earlier->entries[i].key;
        if (!map_get(batch.fleet.names, name->text) && !batch.fleet.lacks_name)
            list_append(arena, deleted, name);
    }
    Value *request = value_map(arena);
    map_set(arena, request, "paths", specs);
    map_set(arena, request, "reports", review.reports);
    map_set(arena, request, "deleted", deleted);
    session_finish(session, &context, session_call(session, &context, "review", request));
}
