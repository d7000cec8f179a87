#include "lsp/cursor.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/yaml.h"

#include <string.h>

enum { MARK = 'z' };

typedef struct Search {
    Arena *arena;
    Cursor *cursor;
    const char *mark;
    const char **lines; /* from 1 */
    uint32_t line_count;
} Search;

static bool is_plain(char byte)
{
    return !strchr(" \t\n,[]{}\"'#", byte);
}

/* The `:` and the `+:` that end a key are no part of it, but those of `http://a+b` are. */
static bool is_in_word(const char *text, size_t at)
{
    if (text[at] == ':')
        return at > 0 && is_plain(text[at - 1]) && is_plain(text[at + 1]);
    return is_plain(text[at]) && !(text[at] == '+' && text[at + 1] == ':');
}

/* The line without its comment, and with its open quote and brackets closed. */
static const char *closed(Arena *arena, const char *line)
{
    Buffer closers = {.arena = arena};
    char quote = '\0';
    const char *at = line;
    for (; *at; at++) {
        bool starts_word = at == line || !is_plain(at[-1]) || at[-1] == ':';
        if (*at == quote)
            quote = '\0';
        else if (quote)
            at += quote == '"' && *at == '\\' && at[1];
        else if (*at == '#' && starts_word)
            break;
        else if (strchr("\"'", *at) && starts_word)
            quote = *at;
        else if (strchr("[{", *at))
            buffer_putc(&closers, *at == '[' ? ']' : '}');
        else if (strchr("]}", *at) && closers.length)
            closers.length--;
    }
    Buffer whole = {.arena = arena};
    buffer_append(&whole, line, (size_t)(at - line));
    buffer_repeat(&whole, quote, quote != '\0');
    while (closers.length)
        buffer_putc(&whole, closers.bytes[--closers.length]);
    return buffer_text(&whole);
}

static bool is_mark(const Search *search, const Value *value)
{
    Span word = search->cursor->span;
    return value_text(value) && value->span.line == word.line &&
           value->span.column <= word.column && word.column < value->span.end_column &&
           text_starts_with(value->text, search->mark) &&
           (value->text[strlen(search->mark)] == '\0' || search->cursor->has_colon);
}

/* Leaves the steps to the mark in the cursor's path. */
static bool find_mark(const Search *search, const Value *value)
{
    Cursor *cursor = search->cursor;
    bool is_list = value->kind == VALUE_LIST;
    for (size_t i = 0; i < value_size(value); i++) {
        Value *key = is_list ? NULL : value->entries[i].key;
        if (is_mark(search, key)) {
            cursor->may_be_key = true;
            cursor->lacks_value = value_is_empty(value->entries[i].value);
            /* A word that stands alone has yet to become one or the other. */
            cursor->may_be_value = value->count == 1 && !cursor->has_colon;
            return true;
        }
        const Value *below = is_list ? value->items[i] : value->entries[i].value;
        list_append(search->arena, cursor->path,
                    is_list ? value_integer(search->arena, (long long)i + 1) : key);
        if (is_mark(search, below)) {
            cursor->may_be_key = is_list;
            cursor->may_be_value = true;
            cursor->key = is_list ? (Span){0} : key->span;
            return true;
        }
        if (find_mark(search, below))
            return true;
        cursor->path->count--;
    }
    return false;
}

static bool is_blank(const char *line)
{
    return strchr("#", line[strspn(line, " ")]) != NULL;
}

/* The reader notices a key without its colon only on the next line, and some faults at the end. */
static uint32_t line_to_blame(const Search *search, const Diagnostic *error)
{
    /* A second label shows where a bracket was opened. */
    uint32_t noticed = error->labels[error->label_count - 1].span.line;
    bool is_past_end = noticed > search->line_count;
    uint32_t above = is_past_end ? search->line_count : noticed - (noticed > 0);
    while (above > 0 && is_blank(search->lines[above]))
        above--;
    bool is_lone_word =
        above > 0 && text_made_of(search->lines[above], TEXT_LETTERS TEXT_DIGITS " ");
    return is_past_end || is_lone_word ? above : noticed;
}

/* Returns the line to blame if the lines are no YAML, and otherwise 0. */
static uint32_t read_lines(const Search *search)
{
    Buffer text = {.arena = search->arena};
    for (uint32_t number = 1; number <= search->line_count; number++) {
        buffer_puts(&text, search->lines[number]);
        buffer_putc(&text, '\n');
    }
    Context trial = {.arena = search->arena};
    Source *source = source_from_bytes(&trial, "", buffer_text(&text), text.length);
    const Value *documents = source ? yaml_read(&trial, source, READ_LENIENT) : NULL;
    if (!documents)
        return line_to_blame(search, trial.diagnostics);
    if (documents->count && find_mark(search, documents->items[0])) {
        search->cursor->document = documents->items[0];
        search->cursor->text = source->text;
    }
    return 0;
}

/* What the cursor's line may be about to become, the likeliest first. */
static Value *guess_lines(const Search *search, const char *before, const char *after)
{
    Arena *arena = search->arena;
    const char *marked = arena_format(arena, "%s%s", before, search->mark);
    const char *whole = arena_format(arena, "%s%s", marked, after);
    bool starts_line = before[strspn(before, " -")] == '\0';
    const char *guesses[] = {
        starts_line && !search->cursor->has_colon ? arena_format(arena, "%s:", marked) : whole,
        whole,
        closed(arena, whole),
        arena_format(arena, "%s,%s", marked, after),
        arena_format(arena, "%s,", whole),
        closed(arena, marked),
    };
    Value *distinct = value_map(arena);
    for (size_t i = 0; i < COUNT_OF(guesses); i++)
        map_set_text(arena, distinct, guesses[i], "");
    return distinct;
}

/* Returns the next line to mend, which is what stopped the guess that got furthest, or else 0. */
static uint32_t try_guesses(const Search *search, const Value *guesses)
{
    uint32_t own = search->cursor->span.line;
    uint32_t furthest = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        search->lines[own] = guesses->entries[i].key->text;
        uint32_t blamed = read_lines(search);
        if (search->cursor->document)
            return 0;
        if (blamed != own && blamed > furthest)
            furthest = blamed;
    }
    return furthest;
}

static void mend_and_find(Search *search, Source *source, const Value *guesses)
{
    Arena *arena = search->arena;
    size_t length;
    source_line(arena, source, 1, &length);
    search->line_count = source->line_count;
    search->lines = arena_array(arena, search->line_count + 1, sizeof *search->lines);
    for (uint32_t number = 1; number <= search->line_count; number++) {
        const char *line = source_line(arena, source, number, &length);
        search->lines[number] = arena_copy(arena, line, length);
    }
    for (int repairs = 0; repairs <= LIMIT_MENDED_LINES; repairs++) {
        uint32_t blamed = try_guesses(search, guesses);
        if (!blamed)
            return;
        const char *mended = closed(arena, search->lines[blamed]);
        search->lines[blamed] = text_starts_with(search->lines[blamed], mended) ? "" : mended;
    }
}

Cursor cursor_at(Arena *arena, Source *source, size_t offset)
{
    const char *text = source->text;
    size_t start = offset;
    size_t end = offset;
    while (start > 0 && is_in_word(text, start - 1))
        start--;
    while (is_in_word(text, end))
        end++;
    uint32_t line = 1;
    size_t line_start = 0;
    for (size_t at = 0; at < start; at++) {
        line += text[at] == '\n';
        line_start = text[at] == '\n' ? at + 1 : line_start;
    }
    const char *before = arena_copy(arena, text + line_start, start - line_start);
    const char *after = arena_copy(arena, text + end, strcspn(text + end, "\n"));
    uint32_t column = (uint32_t)utf8_count(before, start - line_start) + 1;
    uint32_t width = (uint32_t)utf8_count(text + start, end - start);

    Cursor cursor = {
        .word = arena_copy(arena, text + start, end - start),
        .span = {source, line, column, line, column + width},
        .is_quoted = text_ends_with(before, "\"") || text_ends_with(before, "'"),
        .has_colon = after[strspn(after, "+\"' ")] == ':',
        .path = value_list(arena),
    };
    Buffer mark = {.arena = arena};
    buffer_repeat(&mark, MARK, width ? width : 1);
    Search search = {arena, &cursor, .mark = buffer_text(&mark)};
    mend_and_find(&search, source, guess_lines(&search, before, after));
    return cursor;
}
