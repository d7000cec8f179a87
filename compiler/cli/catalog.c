/* `cozyc catalog`. Most of a checkout is of no use, and the PackageSources say which charts are,
 * so Lua picks what to read in two rounds. */
#include "cli/commands.h"

#include "base/text.h"
#include "read/path.h"
#include "read/yaml.h"

static Value *ask(Session *session, Context *context, const char *question, Value *request)
{
    return host_call(&session->compiler.host, context, "commands.catalog", question, request);
}

/* Adds the files under each folder that exists to the request's `paths`. */
static void list_folders(Context *context, const Value *folders, Value *request)
{
    for (size_t i = 0; i < value_size(folders); i++) {
        const char *folder = folders->items[i]->text;
        const Value *paths = path_is_folder(folder) ? path_list_files(context, folder) : NULL;
        for (size_t j = 0; j < value_size(paths); j++)
            list_append(context->arena, map_get(request, "paths"), paths->items[j]);
    }
}

/* Adds the wanted `documents` and `texts` to the request's `files`. */
static void read_files(Context *context, const Value *wanted, Value *request)
{
    Arena *arena = context->arena;
    Value *files = map_get(request, "files");
    const Value *documents = map_get(wanted, "documents");
    for (size_t i = 0; i < value_size(documents); i++) {
        const char *path = documents->items[i]->text;
        Source *source = source_open(context, path, (Span){0});
        map_set(arena, files, path, source ? yaml_read(context, source, READ_LENIENT) : NULL);
    }
    const Value *texts = map_get(wanted, "texts");
    for (size_t i = 0; i < value_size(texts); i++) {
        const char *path = texts->items[i]->text;
        const Source *source = source_open(context, path, (Span){0});
        map_set(arena, files, path, source ? value_string(arena, source->text) : NULL);
    }
}

void command_catalog(Session *session)
{
    Arena *arena = &session->arena;
    Context context = {.arena = arena};
    Value *request = value_map(arena);
    /* Each path must start with the folder, and a listing leaves out a lone dot. */
    const char *given = session->operands->items[0]->text;
    const char *folder = text_equal(given, ".") ? "./" : given;
    map_set(arena, request, "folder", value_string(arena, folder));
    map_set(arena, request, "paths", path_list_files(&context, folder));
    map_set(arena, request, "files", value_map(arena));
    read_files(&context, ask(session, &context, "source_files", request), request);
    list_folders(&context, map_get(ask(session, &context, "chart_folders", request), "folders"),
                 request);
    read_files(&context, ask(session, &context, "chart_files", request), request);
    session_finish(session, &context,
                   context.error_count ? NULL
                                       : session_call(session, &context, "catalog", request));
}
