#include "cli/fleet.h"

#include "base/text.h"
#include "cli/inputs.h"
#include "output/lock.h"
#include "read/path.h"

#include <string.h>

static Value *call(Session *session, Context *context, const char *function, Value *request)
{
    return host_call(&session->compiler.host, context, "commands.fleet", function, request);
}

/* A spec's faults are left for its own compilation to report. */
static Value *survey_one(Session *session, Arena *scratch, const char *path, bool compares)
{
    Context trial = {.arena = scratch};
    Value *input = inputs_load_cluster(session, &trial, path);
    if (input)
        map_set(scratch, input, "compares", value_boolean(scratch, compares));
    const Value *member = input ? call(session, &trial, "describe", input) : NULL;
    return member ? session_keep(session, member) : value_map(&session->arena);
}

Fleet fleet_survey(Session *session, const Value *paths, bool compares)
{
    Arena *arena = &session->arena;
    Fleet fleet = {.paths = paths, .names = value_map(arena)};
    Value *members = value_list(arena);
    Arena scratch = {0};
    for (size_t i = 0; i < paths->count; i++, arena_clear(&scratch)) {
        Value *member = survey_one(session, &scratch, paths->items[i]->text, compares);
        list_append(arena, members, member);
        if (map_text(member, "name"))
            map_set_text(arena, fleet.names, map_text(member, "name"), "");
        else if (!map_get(member, "abstract"))
            fleet.lacks_name = true;
    }
    arena_release(&scratch);

    Context context = {.arena = arena};
    Value *request = value_map(arena);
    map_set(arena, request, "members", members);
    fleet.clashes = map_get(call(session, &context, "compare", request), "clashes");
    session_accept(session, session_seal(session, &context, value_map(arena)));
    return fleet;
}

void fleet_report(Session *session, const Fleet *fleet, size_t position, Context *context,
                  const Value *input)
{
    Arena *arena = context->arena;
    const Value *clashes =
        position < value_size(fleet->clashes) ? fleet->clashes->items[position] : NULL;
    for (size_t i = 0; i < value_size(clashes); i++) {
        Value *clash = clashes->items[i];
        Value *other_path = fleet->paths->items[value_number(map_get(clash, "other")) - 1];
        /* The other's faults are not ours, but a base that both extend is one file. */
        Context aside = {.arena = arena, .sources = context->sources};
        Value *other = inputs_load_cluster(session, &aside, other_path->text);
        if (!other)
            continue;
        Value *request = value_copy(arena, input);
        map_set(arena, request, "clash", clash);
        map_set(arena, request, "path", fleet->paths->items[position]);
        map_set(arena, request, "other", other);
        map_set(arena, request, "other_path", other_path);
        call(session, context, "report", request);
    }
}

Value *fleet_built(Context *context, const char *out)
{
    Arena *arena = context->arena;
    Value *locks = value_map(arena);
    const Value *files = path_is_folder(out) ? path_list_files(context, out) : NULL;
    size_t prefix = strlen(path_join(arena, out, ""));
    for (size_t i = 0; i < value_size(files); i++) {
        const char *below = files->items[i]->text + prefix;
        size_t length = strcspn(below, "/");
        if (text_equal(below + length, "/" LOCK_NAME))
            map_set(arena, locks, arena_copy(arena, below, length), files->items[i]);
    }
    return locks;
}

size_t fleet_report_stale(Session *session, const Fleet *fleet)
{
    if (fleet->lacks_name)
        return 0;
    Context context = {.arena = &session->arena};
    const char *out = session_out(session);
    const Value *locks = fleet_built(&context, out);
    size_t count = 0;
    for (size_t i = 0; i < locks->count; i++) {
        const char *name = locks->entries[i].key->text;
        if (map_get(fleet->names, name))
            continue;
        count++;
        diag_report(&context, SEVERITY_WARNING, "stale-output", (Span){0},
                    "%s is the output of a cluster that no spec describes",
                    path_join(context.arena, out, name))
            ->help = "restore its spec, or remove the folder once nothing applies it any more";
    }
    session_accept(session, session_seal(session, &context, value_map(context.arena)));
    return count;
}
