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

/* A finding, and the other subjects of those that it stands for. */
typedef struct Group {
    Diagnostic *first;
    Value *others;
} Group;

/* Whether `next` says the same at the same place, or says it of another node of one range. */
static bool repeats(const Diagnostic *first, const Diagnostic *next)
{
    return compare_place_and_code(first, next) == 0 &&
           (text_equal(first->message, next->message) ||
            (first->subject && next->subject && !text_equal(first->subject, next->subject)));
}

static void join_group(Arena *arena, const Group *group, const Diagnostic *next)
{
    bool same = compare_place_and_code(group->first, next) == 0 &&
                text_equal(group->first->message, next->message);
    if (!same && next->subject && !text_equal(next->subject, group->first->subject))
        map_set_text(arena, group->others, next->subject, "");
}

/* Returns how many groups there are. */
static size_t form_groups(Arena *arena, Diagnostic **sorted, size_t count, Group *groups)
{
    Value *by_cause = value_map(arena);
    size_t formed = 0;
    for (size_t i = 0; i < count; i++) {
        Diagnostic *next = sorted[i];
        const char *cause =
            next->cause ? arena_format(arena, "%s %s", next->code, next->cause) : "";
        if (map_get(by_cause, cause)) {
            join_group(arena, &groups[value_number(map_get(by_cause, cause))], next);
        } else if (formed > 0 && repeats(groups[formed - 1].first, next)) {
            join_group(arena, &groups[formed - 1], next);
        } else {
            if (next->cause)
                map_set(arena, by_cause, cause, value_integer(arena, (long long)formed));
            groups[formed++] = (Group){next, value_map(arena)};
        }
    }
    return formed;
}

static void name_others(Arena *arena, const Group *group)
{
    size_t count = group->others->count;
    size_t named = count <= MOST_SUBJECTS_NAMED + 1 ? count : MOST_SUBJECTS_NAMED;
    Buffer note = {.arena = arena};
    for (size_t i = 0; i < named; i++)
        buffer_printf(&note, "%s%s", i ? ", " : "the same holds for ",
                      group->others->entries[i].key->text);
    if (named < count)
        buffer_printf(&note, " and %zu more", count - named);
    if (count > 0)
        group->first->note = buffer_text(&note);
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

static Value *make_record(Arena *arena, const Diagnostic *diagnostic)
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
    return record;
}

static Value *make_unchecked(Arena *arena, const Diagnostic *diagnostic)
{
    Span span = diagnostic->labels[0].span;
    Value *entry = value_map(arena);
    set_printable(arena, entry, "path", diagnostic->path);
    set_printable(arena, entry, "file", span.source ? span.source->path : NULL);
    map_set(arena, entry, "line", value_integer(arena, span.line));
    set_printable(arena, entry, "reason", diagnostic->reason);
    map_set_text(arena, entry, "code", diagnostic->code);
    return entry;
}

bool records_is_shown(const Diagnostic *diagnostic)
{
    return diagnostic->severity != SEVERITY_NOTE || !text_equal(diagnostic->code, "unchecked");
}

static Value *make_outcome(Arena *arena, const Diagnostic *diagnostic, bool colour)
{
    Value *outcome = value_map(arena);
    bool is_note = diagnostic->severity == SEVERITY_NOTE;
    if (diagnostic->reason)
        map_set(arena, outcome, "unchecked", make_unchecked(arena, diagnostic));
    if (!records_is_shown(diagnostic))
        return outcome;
    map_set(arena, outcome, "record", make_record(arena, diagnostic));
    map_set_text(arena, outcome, "rendered", render_diagnostic(arena, diagnostic, colour));
    /* Specs that share a base give the very same note. */
    if (is_note) {
        map_set_text(arena, outcome, "once",
                     diagnostic->once
                         ? arena_format(arena, "%s %s", diagnostic->code, diagnostic->message)
                         : map_text(outcome, "rendered"));
    }
    return outcome;
}

Diagnostic **records_arrange(Context *context)
{
    Arena *arena = context->arena;
    Diagnostic **sorted = arena_array(arena, context->diagnostic_count + 1, sizeof(Diagnostic *));
    size_t count = 0;
    for (Diagnostic *each = context->diagnostics; each; each = each->next) {
        if (!each->deferrable || each->severity == SEVERITY_ERROR || context->error_count == 0)
            sorted[count++] = each;
    }
    qsort(sorted, count, sizeof(Diagnostic *), compare_diagnostics);
    Group *groups = arena_array(arena, count, sizeof *groups);
    count = form_groups(arena, sorted, count, groups);
    for (size_t i = 0; i < count; i++) {
        name_others(arena, &groups[i]);
        sorted[i] = groups[i].first;
    }
    sorted[count] = NULL;
    return sorted;
}

Value *records_collect(Context *context, bool colour)
{
    Value *outcomes = value_list(context->arena);
    for (Diagnostic **each = records_arrange(context); *each; each++)
        list_append(context->arena, outcomes, make_outcome(context->arena, *each, colour));
    return outcomes;
}
