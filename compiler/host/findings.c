#include "host/findings.h"

#include "base/text.h"
#include "read/source.h"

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
