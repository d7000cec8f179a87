/* The libFuzzer targets. FUZZ_TARGET picks one: `spec`, `lock`, `dump`, `lsp`, or any other name
 * for the readers, which tell a file's kind from its content and its path. A Lua error counts as a
 * crash.
 */
#include "base/text.h"
#include "cli/inputs.h"
#include "output/folder.h"
#include "output/lock.h"
#include "read/dump.h"
#include "read/path.h"
#include "report/records.h"
#include "server.h"

#include <fcntl.h>
#include <lua.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PLANNED_SPEC \
    "{name: a, cozystack: {version: 1.7.0}, kubernetes: {distro: k3s, version: 1.34.3}," \
    " publishing: {host: a.example}, nodes: {cp1: {role: control-plane, address: 10.0.0.10}}}"

#define DUMPED_SPEC "golden/commands/drift/base.spec"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Most of the logic is Lua, so its lines guide the fuzzer too. */
__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t lua_lines[1 << 16];

static void count_line(lua_State *lua, lua_Debug *event)
{
    lua_getinfo(lua, "S", event);
    /* A module stays loaded, so the address of its name will do for the name. */
    size_t slot = (uintptr_t)event->source * 31 + (size_t)event->currentline;
    lua_lines[slot % sizeof lua_lines] = 1;
}

static Value *load_text(Session *session, Context *context, const char *text)
{
    Source *source = source_from_bytes(context, "planned.spec", text, strlen(text));
    return spec_load(&session->compiler, context, source);
}

static void fuzz_spec(Session *session, Context *context)
{
    session_call(session, context, "build", inputs_load_cluster(session, context, "-"));
}

static void fuzz_lock(Session *session, Context *context)
{
    Value *lock = lock_read(context, inputs_open(session, context, "-"));
    Value *old = lock ? spec_load_lock(&session->compiler, context, lock) : NULL;
    if (!old)
        return;
    Value *request = value_map(context->arena);
    map_set(context->arena, request, "old", old);
    map_set(context->arena, request, "new", load_text(session, context, PLANNED_SPEC));
    map_set_text(context->arena, session->options, "script", "unused");
    session_call(session, context, "plan", request);
}

static void fuzz_dump(Session *session, Context *context)
{
    Arena *arena = context->arena;
    Value *others = value_list(arena);
    list_append(arena, others, value_map(arena));
    map_set_text(arena, others->items[0], "path", "-");
    Value *request = inputs_load_others(session, context, others);
    bool readable = context->error_count == 0;
    map_set(arena, request, "cluster", inputs_load_cluster(session, context, DUMPED_SPEC));
    if (readable) {
        session_call(session, context, "drift", request);
        session_call(session, context, "import", request);
    }

    /* And the same bytes as a dump that is too large to hold. */
    Buffer head = {.arena = arena};
    buffer_puts(&head, map_text(session->streams, "-"));
    Value *unread =
        host_call(&session->compiler.host, context, "live.kinds", "unread", value_map(arena));
    map_set(arena, unread, "items", unread);
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (head.length > 0 && dump_recognise(&head))
        dump_read(context, source_from_bytes(context, "large", "", 0), &head, nothing, unread);
    close(nothing);
}

/* Readers take several files together, so their input is an archive: a line `@@ PATH` starts each
 * file. This writes them below `folder`, and returns their paths. */
static Value *unpack(Arena *arena, const char *folder, const char *archive)
{
    Value *paths = value_list(arena);
    for (const char *head = strstr(archive, "@@ "); head; head = strstr(head + 1, "@@ ")) {
        const char *name = arena_copy(arena, head + 3, strcspn(head + 3, "\n"));
        const char *text = head + 3 + strlen(name) + (head[3 + strlen(name)] != '\0');
        const char *end = strstr(text, "@@ ") ? strstr(text, "@@ ") : text + strlen(text);
        const char *path = path_join(arena, folder, name);
        const char *above = arena_copy(arena, path, (size_t)(path_base(path) - path));
        if (path_is_contained(name) && path_make_folders(arena, above) &&
            folder_create(AT_FDCWD, path, text, (size_t)(end - text)))
            list_append(arena, paths, value_string(arena, path));
    }
    return paths;
}

static void fuzz_readers(Session *session, Context *context)
{
    const char *folder = getenv("FUZZ_FOLDER");
    const Value *paths = unpack(context->arena, folder, map_text(session->streams, "-"));
    session->operands = value_list(context->arena);
    list_append(context->arena, session->operands, value_string(context->arena, folder));
    Value *request = inputs_load_others(session, context, inputs_sort(session, context).others);
    for (size_t i = 0; i < paths->count; i++)
        unlink(paths->items[i]->text);
    session_call(session, context, "check", request);
    map_set_text(context->arena, session->options, "cozystack", "1.6.2");
    session_call(session, context, "check", request);
    session_call(session, context, "graph", request);
    session_call(session, context, "import", request);
}

static void abort_on_lua_error(Context *context)
{
    const Value *records = records_collect(context, true);
    for (size_t i = 0; i < records->count; i++) {
        if (text_equal(map_text(map_get(records->items[i], "record"), "code"), "internal-error")) {
            fputs(map_text(records->items[i], "rendered"), stderr);
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Session session;
    Arena *arena = &session.arena;
    Context context = {.arena = arena};
    session.options = value_map(arena);
    session.streams = value_map(arena);
    const char *text = arena_copy(arena, (const char *)bytes, length);
    map_set(arena, session.streams, "-", value_scalar(arena, VALUE_STRING, text, length));
    if (session.compiler.host.lua)
        lua_sethook(session.compiler.host.lua, count_line, LUA_MASKLINE, 0);

    const char *target = getenv("FUZZ_TARGET");
    if (text_equal(target, "spec"))
        fuzz_spec(&session, &context);
    else if (text_equal(target, "lock"))
        fuzz_lock(&session, &context);
    else if (text_equal(target, "dump"))
        fuzz_dump(&session, &context);
    else if (text_equal(target, "lsp"))
        fuzz_server(&session.compiler, arena, text, length);
    else
        fuzz_readers(&session, &context);
    abort_on_lua_error(&context);
    arena_release(arena);
    return 0;
}
