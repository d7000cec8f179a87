#include "host/findings.h"

#include "base/text.h"
#include "read/source.h"

#include <string.h>

static Span line_span(Source *source, uint32_t line)
{
    return (Span){source, line, line ? 1 : 0, line + (line > 0), line ? 1 : 0};
}

static Span span_of(Arena *arena, Value *request, const Value *place)
{
    const char *path = map_text(place, "at");
    Located at = value_locate(arena, request, path ? path : "");
    if (map_get(place, "line"))
        return line_span(at.value->span.source, (uint32_t)value_number(map_get(place, "line")));
    /* A collection, or a field that is absent from it, is best shown by its key. */
    const char *text = map_text(place, "text");
    bool by_key = (value_is_true(map_get(place, "key")) && !text) || !value_is_scalar(at.value);
    Span span = by_key && at.key && at.key->span.source ? at.key->span : at.value->span;
    return text ? source_narrow(arena, span, text) : span;
}

static Severity severity_of(const Value *finding)
{
    Severity severity = SEVERITY_NOTE;
    while (severity < SEVERITY_ERROR &&
           !text_equal(severity_name(severity), map_text(finding, "severity")))
        severity++;
    return severity;
}

/* Whether the fix would rename a key to one that its map has in that file already. */
static bool repeats_key(Arena *arena, Value *request, const Value *fix, const Source *source)
{
    const char *path = map_text(fix, "at");
    const char *old = map_text(fix, "old");
    if (!path || !text_ends_with(path, arena_format(arena, ".%s", old)))
        return false;
    int above = (int)(strlen(path) - strlen(old));
    Located twin = value_locate(arena, request,
                                arena_format(arena, "%.*s%s", above, path, map_text(fix, "new")));
    return twin.exact && twin.key && twin.key->span.source == source;
}

static Fix fix_of(Arena *arena, Value *request, const Value *fix)
{
    Span span = span_of(arena, request, fix);
    if (repeats_key(arena, request, fix, span.source))
        return (Fix){0};
    return source_fix(arena, span, map_text(fix, "old"), map_text(fix, "new"),
                      value_is_true(map_get(fix, "whole")));
}

static void place_finding(Context *context, Value *request, const Value *finding)
{
    Diagnostic *diagnostic =
        diag_report(context, severity_of(finding), map_text(finding, "code"),
                    span_of(context->arena, request, finding), "%s", map_text(finding, "message"));
    diagnostic->labels[0].text = map_text(finding, "label");
    diagnostic->help = map_text(finding, "help");
    diagnostic->note = map_text(finding, "note");
    diagnostic->subject = map_text(finding, "subject");
    diagnostic->cause = map_text(finding, "cause");
    diagnostic->path = map_text(finding, "path");
    diagnostic->reason = map_text(finding, "reason");
    diagnostic->once = value_is_true(map_get(finding, "once"));
    diagnostic->deferrable = value_is_true(map_get(finding, "deferrable"));
    if (map_get(finding, "fix"))
        diagnostic->fix = fix_of(context->arena, request, map_get(finding, "fix"));
    const Value *related = map_get(finding, "related");
    for (size_t i = 0; i < value_size(related); i++) {
        diag_relate(diagnostic, span_of(context->arena, request, related->items[i]),
                    map_text(related->items[i], "label"));
    }
}

void findings_place(Context *context, Value *request, const Value *response)
{
    const Value *secrets = map_get(response, "secrets");
    for (size_t i = 0; i < value_size(secrets); i++)
        source_hide(context->arena, span_of(context->arena, request, secrets->items[i]));
    const Value *findings = map_get(response, "findings");
    for (size_t i = 0; i < value_size(findings); i++)
        place_finding(context, request, findings->items[i]);
}
