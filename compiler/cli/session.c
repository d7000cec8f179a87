#include "cli/session.h"

#include "base/text.h"
#include "read/path.h"
#include "report/records.h"
#include "report/render.h"

#include <stdio.h>
#include <string.h>

void session_raise(Session *session, Status status)
{
    session->status = status > session->status ? status : session->status;
}

void session_misuse(Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(&session->arena, format, arguments);
    va_end(arguments);
    Buffer printable = {.arena = &session->arena};
    text_append_printable(&printable, message, strlen(message));
    fprintf(stderr, "cozyc: %s\nSee `cozyc %s%s--help`.\n", buffer_text(&printable),
            session->command ? session->command : "", session->command ? " " : "");
    session_raise(session, STATUS_TROUBLE);
}

const char *session_out(const Session *session)
{
    const char *out = map_text(session->options, "out");
    return out ? out : "out";
}

bool session_fails(const Session *session, const Context *context)
{
    bool fails = context->error_count > 0;
    const Diagnostic *each = map_get(session->options, "strict") ? context->diagnostics : NULL;
    for (; each && !fails; each = each->next)
        fails = each->severity == SEVERITY_WARNING;
    return fails;
}

Value *session_call(Session *session, Context *context, const char *module, Value *request)
{
    if (!request)
        return NULL;
    map_set(context->arena, request, "options", session->options);
    map_set_text(context->arena, request, "command", session->command);
    return host_call(&session->compiler.host, context,
                     arena_format(context->arena, "commands.%s", module), "run", request);
}

Value *session_seal(const Session *session, Context *context, Value *report)
{
    Arena *arena = context->arena;
    Status status = session_fails(session, context) ? STATUS_FAULTS : STATUS_FINE;
    map_set(arena, report, "records", records_collect(context, session->colour));
    map_set(arena, report, "status",
            value_integer(arena, context->io_failed ? STATUS_TROUBLE : status));
    return report;
}

static Value *copy_out(Arena *arena, const Value *value)
{
    if (value_is_scalar(value))
        return value_scalar(arena, value->kind, arena_copy(arena, value->text, value->count),
                            value->count);
    Value *copy = value->kind == VALUE_MAP ? value_map(arena) : value_list(arena);
    for (size_t i = 0; i < value->count; i++) {
        if (value->kind == VALUE_LIST)
            list_append(arena, copy, copy_out(arena, value->items[i]));
        else
            map_put(arena, copy, copy_out(arena, value->entries[i].key),
                    copy_out(arena, value->entries[i].value));
    }
    return copy;
}

Value *session_keep(Session *session, const Value *value)
{
    return copy_out(&session->arena, value);
}

static bool is_first_time(Session *session, const char *text)
{
    if (map_get(session->said, text))
        return false;
    map_set_text(&session->arena, session->said, arena_copy(&session->arena, text, strlen(text)),
                 "");
    return true;
}

/* Specs may share the base that holds it. */
static void keep_unchecked(Session *session, const Value *entry)
{
    Arena *arena = &session->arena;
    const char *identity =
        arena_format(arena, "%s:%s %s %s", map_text(entry, "file"), map_text(entry, "line"),
                     map_text(entry, "path"), map_text(entry, "reason"));
    if (is_first_time(session, identity))
        list_append(arena, session->unchecked, session_keep(session, entry));
}

static void accept_finding(Session *session, const Value *finding)
{
    const Value *record = map_get(finding, "record");
    const char *once = map_text(finding, "once");
    bool listed = session->unchecked && map_get(finding, "unchecked");
    if (listed)
        keep_unchecked(session, map_get(finding, "unchecked"));
    if (!record || (once && !is_first_time(session, once)))
        return;
    const char *severity = map_text(record, "severity");
    session->errors += text_equal(severity, "error");
    session->warnings += text_equal(severity, "warning");
    if (!session->quiet && !(listed && text_equal(severity, "note")))
        fprintf(stderr, "%s\n", map_text(finding, "rendered"));
    if (session->keeps_records)
        list_append(&session->arena, session->records, session_keep(session, record));
}

void session_accept(Session *session, const Value *report)
{
    const Value *findings = map_get(report, "records");
    for (size_t i = 0; i < findings->count; i++)
        accept_finding(session, findings->items[i]);
    session_raise(session, (Status)value_number(map_get(report, "status")));
}

void session_print(const char *text)
{
    for (size_t length = text ? strlen(text) : 0; length > 0;) {
        size_t harmless = text_harmless_prefix(text, length);
        fwrite(text, 1, harmless, stdout);
        if (harmless == length)
            return;
        putchar('?');
        text += harmless + 1;
        length -= harmless + 1;
    }
}

/* A code host finds a file by its path in the repository, in which no `..` stands. */
static void simplify_files(Arena *arena, const Value *places)
{
    for (size_t i = 0; i < value_size(places); i++) {
        Value *place = places->items[i];
        map_set_text(arena, place, "file", path_simplify(arena, map_text(place, "file")));
        simplify_files(arena, map_get(place, "related"));
    }
}

void session_print_records(Session *session, Value *body)
{
    Arena *arena = &session->arena;
    if (!text_equal(map_text(session->options, "format"), "json"))
        simplify_files(arena, session->records);
    if (text_equal(map_text(session->options, "format"), "github")) {
        Buffer out = {.arena = arena};
        for (size_t i = 0; i < session->records->count; i++)
            render_annotation(&out, session->records->items[i]);
        session_print(buffer_text(&out));
        return;
    }
    Context context = {.arena = arena};
    Value *request = value_map(arena);
    map_set(arena, request, "body", body);
    map_set(arena, request, "diagnostics", session->records);
    session_print(map_text(session_call(session, &context, "report", request), "stdout"));
    session->quiet = false;
    session_accept(session, session_seal(session, &context, value_map(arena)));
}

void session_finish(Session *session, Context *context, const Value *response)
{
    session->keeps_records = text_equal(map_text(session->options, "format"), "json");
    session_accept(session, session_seal(session, context, value_map(context->arena)));
    if (map_text(response, "misuse"))
        session_misuse(session, "%s", map_text(response, "misuse"));
    else if (session->keeps_records)
        session_print_records(session, map_get(response, "json"));
    else
        session_print(map_text(response, "stdout"));
}
