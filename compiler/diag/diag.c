#include "diag/diag.h"

#include "base/limits.h"

#include <errno.h>
#include <string.h>

const char *severity_name(Severity severity)
{
    static const char *const names[] = {"note", "warning", "error"};
    return names[severity];
}

Diagnostic *diag_report(Context *context, Severity severity, const char *code, Span span,
                        const char *format, ...)
{
    Diagnostic *diagnostic = ARENA_NEW(context->arena, Diagnostic);
    *diagnostic = (Diagnostic){
        .severity = severity, .code = code, .labels = {{.span = span}}, .label_count = 1};
    va_list arguments;
    va_start(arguments, format);
    diagnostic->message = arena_vformat(context->arena, format, arguments);
    va_end(arguments);

    bool first_error = severity == SEVERITY_ERROR && context->error_count++ == 0;
    if (context->diagnostic_count < LIMIT_FINDINGS || first_error) {
        diagnostic->next = context->diagnostics;
        context->diagnostics = diagnostic;
        context->diagnostic_count++;
    }
    return diagnostic;
}

Diagnostic *diag_io_error(Context *context, Span span, const char *verb, const char *path)
{
    context->io_failed = true;
    return diag_error(context, "io-error", span, "cannot %s %s: %s", verb, path, strerror(errno));
}

Diagnostic *diag_limit(Context *context, Span span, const char *subject, size_t limit,
                       const char *unit)
{
    return diag_error(context, "limit-exceeded", span, "%s is past the limit of %zu %s", subject,
                      limit, unit);
}

void diag_relate(Diagnostic *diagnostic, Span span, const char *text)
{
    const Span *first = &diagnostic->labels[0].span;
    bool same =
        span.source == first->source && span.line == first->line && span.column == first->column;
    if (span.source && span.line && !same && diagnostic->label_count < MOST_LABELS)
        diagnostic->labels[diagnostic->label_count++] = (Label){span, text};
}
