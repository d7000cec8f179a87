/* Findings are collected as records while a compilation runs, and rendered when it is over. */
#ifndef COZYC_DIAG_H
#define COZYC_DIAG_H

#include "value/value.h"

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Label {
    Span span;
    const char *text; /* may be NULL */
} Label;

/* The one edit that mends a finding. */
typedef struct Fix {
    Span span;
    const char *text; /* to put there; NULL if there is no such edit */
} Fix;

enum { MOST_LABELS = 8 };

typedef struct Diagnostic {
    struct Diagnostic *next;
    Severity severity;
    const char *code;
    const char *message;
    const char *help;
    const char *note;
    /* The node it is about. Findings that differ only in this are shown as one. */
    const char *subject;
    /* Findings that have this and their code in common are shown as one, wherever they point. */
    const char *cause;
    /* Set if the finding says that something was not checked: what, and why. */
    const char *path, *reason;
    bool once; /* a note that is printed once in a run, wherever it points */
    /* Advice that can wait: it is withheld while there are errors to mend. */
    bool deferrable;
    Label labels[MOST_LABELS]; /* the first is the place of the fault */
    size_t label_count;
    Fix fix;
} Diagnostic;

/* The state of one compilation. Start one with `Context context = {.arena = arena}`. */
typedef struct Context {
    Arena *arena;
    Diagnostic *diagnostics;
    size_t diagnostic_count;
    size_t error_count;
    Source *sources; /* every file read, newest first */
    bool io_failed;
    /* For an editor, both by resolved path: texts that stand in for files, and the set of the files
     * that were looked for. */
    Value *unsaved, *sought;
} Context;

Diagnostic *diag_report(Context *context, Severity severity, const char *code, Span span,
                        const char *format, ...) PRINTF_LIKE(5, 6);
#define diag_error(context, ...) diag_report(context, SEVERITY_ERROR, __VA_ARGS__)

/* Reports the failure in errno as "cannot <verb> <path>". */
Diagnostic *diag_io_error(Context *context, Span span, const char *verb, const char *path);

/* Reports input past one of the bounds in base/limits.h. */
Diagnostic *diag_limit(Context *context, Span span, const char *subject, size_t limit,
                       const char *unit);

/* Points at another place that has a part in the fault. */
void diag_relate(Diagnostic *diagnostic, Span span, const char *text);

const char *severity_name(Severity severity);

#endif
