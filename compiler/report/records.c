#include "report/records.h"

#include "base/text.h"
#include "read/source.h"
#include "report/render.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SUBJECTS_NAMED = 3 };

static int compare_numbers(size_t left, size_t right)
{
    return (left > right) - (left < right);
}

static int compare_texts(const char *left, const char *right)
{
    return strcmp(left ? left : "", right ? right : "");
}

static int compare_place_and_code(const Diagnostic *left, const Diagnostic *right)
{
    Span a = left->labels[0].span;
    Span b = right->labels[0].span;
    int order = compare_texts(a.source ? a.source->path : NULL, b.source ? b.source->path : NULL);
    order = order ? order : compare_numbers(a.line, b.line);
    order = order ? order : compare_numbers(a.column, b.column);
    return order ? order : strcmp(left->code, right->code);
}

static int compare_diagnostics(const void *left_pointer, const void *right_pointer)
{
    const Diagnostic *left = *(const Diagnostic *const *)left_pointer;
    const Diagnostic *right = *(const Diagnostic *const *)right_pointer;
    int order = compare_place_and_code(left, right);
    order = order ? order : compare_texts(left->subject, right->subject);
    order = order ? order : strcmp(left->message, right->message);
    return order ? order : compare_texts(left->help, right->help);
}

/* Folds into the first finding those after it that repeat it, or that say the same of another
 * node of one range. Returns how many findings it then stands for. */
static size_t fold_repeats(Arena *arena, Diagnostic **run, size_t available)
{
    Diagnostic *first = run[0];
    Buffer others = {.arena = arena};
    size_t named = 0;
    size_t length = 1;
    for (; length < available && compare_place_and_code(first, run[length]) == 0; length++) {
        const Diagnostic *next = run[length];
        if (text_equal(next->message, first->message))
            continue;
        if (!first->subject || !next->subject || text_equal(first->subject, next->subject))
            break;
        if (named++ < MOST_SUBJECTS_NAMED)
            buffer_printf(&others, "%s%s", others.length ? ", " : "", next->subject);
    }
    if (named == MOST_SUBJECTS_NAMED + 1)
        buffer_printf(&others, ", %s", run[length - 1]->subject);
    else if (named > MOST_SUBJECTS_NAMED)
        buffer_printf(&others, " and %zu more", named - MOST_SUBJECTS_NAMED);
    if (named)
        first->note = arena_format(arena, "the same holds for %s", buffer_text(&others));
    return length;
}

static void set_printable(Arena *arena, Value *record, const char *key, const char *text)
{
    Buffer printable = {.arena = arena};
    text_append_printable(&printable, text ? text : "", text ? strlen(text) : 0);
    map_set_text(arena, record, key, buffer_text(&printable));
}

static void set_place(Arena *arena, Value *record, const Label *label)
{
    Span span = label->span;
    set_printable(arena, record, "file", span.source ? span.source->path : NULL);
    map_set(arena, record, "line", value_integer(arena, span.line));
    map_set(arena, record, "column", value_integer(arena, span.column));
    map_set(arena, record, "endLine", value_integer(arena, span.end_line));
    map_set(arena, record, "endColumn", value_integer(arena, span.end_column));
    set_printable(arena, record, "label", label->text);
}

static Value *make_record(Arena *arena, const Diagnostic *diagnostic, bool colour)
{
    Value *record = value_map(arena);
    map_set_text(arena, record, "code", diagnostic->code);
    map_set_text(arena, record, "severity", severity_name(diagnostic->severity));
    set_printable(arena, record, "message", diagnostic->message);
    set_printable(arena, record, "help", diagnostic->help);
    set_printable(arena, record, "note", diagnostic->note);
    set_place(arena, record, &diagnostic->labels[0]);

    Value *related = value_list(arena);
    for (size_t i = 1; i < diagnostic->label_count; i++) {
        Value *place = value_map(arena);
        set_place(arena, place, &diagnostic->labels[i]);
        list_append(arena, related, place);
    }
    map_set(arena, record, "related", related);
    map_set_text(arena, record, "rendered", render_diagnostic(arena, diagnostic, colour));
    return record;
}

Value *records_collect(Context *context, bool colour)
{
    Arena *arena = context->arena;
    Diagnostic **sorted = arena_array(arena, context->diagnostic_count, sizeof(Diagnostic *));
    size_t count = 0;
    for (Diagnostic *each = context->diagnostics; each; each = each->next) {
        if (!each->deferrable || each->severity == SEVERITY_ERROR || context->error_count == 0)
            sorted[count++] = each;
    }
    qsort(sorted, count, sizeof(Diagnostic *), compare_diagnostics);

    Value *records = value_list(arena);
    for (size_t i = 0; i < count;) {
        size_t folded = fold_repeats(arena, sorted + i, count - i);
        list_append(arena, records, make_record(arena, sorted[i], colour));
        i += folded;
    }
    return records;
}
