/* Built on libyaml's events rather than its loader, which has no depth limit, is quadratic in
 * anchors and accepts cycles. */
#include "read/yaml.h"

#include "base/limits.h"
#include "base/text.h"
#include "value/scalar.h"

#include <string.h>
#include <yaml.h>

/* Of a feed, the text that is kept counts against the limit on values too. */
enum { FED_BYTES_PER_VALUE = 64 };

typedef struct Reader {
    Context *context;
    Arena *arena;
    Strictness strictness;
    yaml_parser_t parser;
    yaml_event_t event;
    Value *anchors;
    SourceLimits limits;
    size_t weight;
    /* Where the text lies: shifted within `place.source`, or all of it at `place` if `pinned`. */
    Span place;
    bool pinned;
    YamlFeed *feed;
    const Value *unread; /* the feed's, at the value being read */
} Reader;

static Span span_between(const Reader *reader, yaml_mark_t start, yaml_mark_t end)
{
    Span place = reader->place;
    if (reader->pinned)
        return place;
    return (Span){place.source, place.line + (uint32_t)start.line,
                  place.column + (uint32_t)start.column, place.line + (uint32_t)end.line,
                  place.column + (uint32_t)end.column};
}

static Span event_span(const Reader *reader)
{
    return span_between(reader, reader->event.start_mark, reader->event.end_mark);
}

static const char *syntax_help(const char *problem, const char *line, size_t length)
{
    if (strstr(problem, "Unicode character escape"))
        return "write the character itself, as `jq .` does: YAML has no surrogate pairs";
    if (strstr(problem, "escape character") || strstr(problem, "hexdecimal"))
        return "double the backslash, or use single quotes";
    if (memchr(line, '\t', length))
        return "indent with spaces: YAML does not allow tabs there";
    if (text_starts_with(line, "```"))
        return "remove the Markdown fence";
    if (strstr(problem, "mapping values") || strstr(problem, "expected key"))
        return "check the indentation, and quote a value that holds `: `";
    if (strstr(problem, "<document start>"))
        return "put a line `---` between two documents";
    if (strstr(problem, "expected ':'"))
        return "a key needs a colon and a space after it";
    if (strstr(problem, "expected ','"))
        return "close the bracket, and quote an item that holds any of `: , [ ] { }`";
    if (strstr(problem, "end of stream") || strstr(problem, "document indicator"))
        return "close the quote";
    return "quote a value that starts with any of `* & @ % ! : [ {` or a backtick";
}

/* Text copied from a web page has these. libyaml takes them for letters, and stumbles later. */
static void blame_no_break_space(Arena *arena, Diagnostic *error, Span fault)
{
    Span before = {fault.source, fault.line > 1 ? fault.line - 1 : 1, 1, fault.line + 1, 1};
    Span found = source_narrow(arena, before, "\u00A0");
    if (found.line == found.end_line) {
        diag_relate(error, found, "a no-break space");
        error->help = "replace each no-break space with a plain one";
    }
}

static void report_syntax(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        memory_exhausted();
    /* Only a feed gives these: any other text has had its characters checked. */
    if (parser->error == YAML_READER_ERROR && reader->feed) {
        if (!reader->feed->failed)
            diag_error(reader->context, "bad-encoding", source_span(reader->place.source),
                       "%s at byte %zu", parser->problem, parser->problem_offset)
                ->help = "save the file as UTF-8";
        return;
    }
    Span span = span_between(reader, parser->problem_mark, parser->problem_mark);
    Span start = span_between(reader, parser->context_mark, parser->context_mark);
    /* libyaml notices these only on a later line, but the fault is where they began. */
    bool began_earlier =
        strstr(parser->problem, "expected ':'") || strstr(parser->problem, "end of");
    if (parser->context && began_earlier)
        span = start;
    span.end_column += !reader->pinned;

    size_t length = 0;
    const char *line =
        span.source ? source_line(reader->arena, span.source, span.line, &length) : "";
    Diagnostic *error =
        diag_error(reader->context, "yaml-syntax", span, "invalid YAML: %s", parser->problem);
    error->help = syntax_help(parser->problem, line, length);
    if (parser->context && strstr(parser->context, "flow"))
        diag_relate(error, start, "opened here");
    if (span.source)
        blame_no_break_space(reader->arena, error, span);
}

static bool advance(Reader *reader)
{
    yaml_event_delete(&reader->event);
    if (reader->feed)
        reader->feed->pending = 0;
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    report_syntax(reader);
    return false;
}

static bool charge(Reader *reader, size_t weight)
{
    reader->weight += weight;
    if (reader->weight <= reader->limits.values)
        return true;
    diag_limit(reader->context, event_span(reader), "this file, with its aliases expanded,",
               reader->limits.values, "values")
        ->help = reader->feed ? YAML_SMALLER_DUMP : NULL;
    return false;
}

static bool check_depth(Reader *reader, size_t depth)
{
    if (depth > reader->limits.depth)
        diag_limit(reader->context, event_span(reader), "nesting", reader->limits.depth, "levels");
    return depth <= reader->limits.depth;
}

static const char *copy_name(Reader *reader, const yaml_char_t *name)
{
    return name ? arena_copy(reader->arena, (const char *)name, strlen((const char *)name)) : NULL;
}

/* Returns the tag if it is to be kept. */
static const char *accept_tag(Reader *reader, const yaml_char_t *tag, Value *value)
{
    if (!tag || text_equal((const char *)tag, YAML_STR_TAG))
        return NULL;
    if (reader->strictness == READ_LENIENT)
        return copy_name(reader, tag);
    diag_error(reader->context, "yaml-unsupported", value->span, "YAML tags are not supported here")
        ->help = "remove the tag, or quote a value that starts with `!`";
    value->invalid = true;
    return NULL;
}

static Value *read_scalar(Reader *reader)
{
    const yaml_event_t *event = &reader->event;
    size_t length = event->data.scalar.length;
    if (reader->feed && !charge(reader, length / FED_BYTES_PER_VALUE))
        return NULL;
    const char *text = arena_copy(reader->arena, (const char *)event->data.scalar.value, length);
    if (strlen(text) != length) {
        diag_error(reader->context, "bad-encoding", event_span(reader),
                   "text cannot hold the character U+0000");
        return NULL;
    }
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && !event->data.scalar.tag;
    Value *value =
        value_scalar(reader->arena, plain ? scalar_kind(text) : VALUE_STRING, text, length);
    value->span = event_span(reader);
    value->tag = accept_tag(reader, event->data.scalar.tag, value);
    return value;
}

static size_t height_of(const Value *value)
{
    size_t height = 0;
    for (size_t i = 0; i < value_size(value); i++) {
        size_t below =
            height_of(value->kind == VALUE_MAP ? value->entries[i].value : value->items[i]);
        height = below > height ? below : height;
    }
    return height + !value_is_scalar(value);
}

/* An alias is a copy, since the schema may give each use of it another type. */
static Value *read_alias(Reader *reader, size_t depth)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    const Value *target = map_get(reader->anchors, name);
    if (!target) {
        diag_error(reader->context, "yaml-syntax", event_span(reader),
                   "no anchor `&%s` is complete before this alias", name)
            ->help = "define the anchor first, or quote a value that starts with `*`";
        return NULL;
    }
    if (!charge(reader, value_weight(target, reader->limits.values) - 1) ||
        !check_depth(reader, depth + height_of(target)))
        return NULL;
    return value_copy_deep(reader->arena, target);
}

static Value *read_value(Reader *reader, size_t depth);

static bool read_items(Reader *reader, Value *list, size_t depth)
{
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return true;
        Value *item = read_value(reader, depth);
        if (!item)
            return false;
        list_append(reader->arena, list, item);
    }
    return false;
}

/* Applies a `<<` entry: the map's own keys win, then those of earlier maps. */
static void merge_into(Reader *reader, Value *map, const Value *merged, Span key_span)
{
    if (value_is_scalar(merged)) {
        diag_error(reader->context, "yaml-syntax", key_span, "`<<` merges only maps")->help =
            "give it an alias of a map, such as `<<: *common`, or a list of them";
    }
    for (size_t i = 0; i < value_size(merged); i++) {
        if (merged->kind == VALUE_LIST)
            merge_into(reader, map, merged->items[i], key_span);
        else if (!map_entry(map, merged->entries[i].key->text))
            map_put(reader->arena, map, merged->entries[i].key, merged->entries[i].value);
    }
}

static void add_entry(Reader *reader, Value *map, Value *key, Value *value)
{
    bool strict = reader->strictness == READ_STRICT;
    const Entry *earlier = map_entry(map, key->text);
    if (earlier) {
        Diagnostic *repeat =
            diag_report(reader->context, strict ? SEVERITY_ERROR : SEVERITY_WARNING,
                        "duplicate-key", key->span, "`%s` is set twice", key->text);
        diag_relate(repeat, earlier->key->span, "first set here");
        repeat->help = "keep one of them, or merge the two";
    }
    if (!earlier || !strict)
        map_put(reader->arena, map, key, value);
}

static Value *read_key(Reader *reader, size_t depth)
{
    Value *key = read_value(reader, depth);
    if (key && !value_is_scalar(key)) {
        diag_error(reader->context, "yaml-unsupported", key->span, "a key must be plain text")
            ->help = "quote a value that starts with `{{` or `[`";
        return NULL;
    }
    if (key)
        key->kind = VALUE_STRING;
    return key;
}

/* What `unread` says of the key that is the current event. */
static const Value *unread_below(Reader *reader, const Value *unread)
{
    if (!unread || reader->event.type != YAML_SCALAR_EVENT)
        return NULL;
    const char *key = (const char *)reader->event.data.scalar.value;
    for (size_t i = 0; i < value_size(unread); i++) {
        const char *name = unread->entries[i].key->text;
        if (text_starts_with(key, name) && (text_ends_with(name, "/") || text_equal(key, name)))
            return unread->entries[i].value;
    }
    return NULL;
}

/* Passes over the value that starts at the next event. */
static bool skip_value(Reader *reader, size_t depth)
{
    size_t open = 0;
    do {
        if (!advance(reader) || !check_depth(reader, depth + open))
            return false;
        yaml_event_type_t type = reader->event.type;
        open += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        open -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    } while (open > 0);
    return true;
}

static bool read_entries(Reader *reader, Value *map, size_t depth)
{
    Value *merged = NULL;
    Span merge_span = {0};
    const Value *unread = reader->unread;
    while (advance(reader)) {
        const yaml_event_t *event = &reader->event;
        if (event->type == YAML_MAPPING_END_EVENT) {
            if (merged)
                merge_into(reader, map, merged, merge_span);
            reader->unread = unread;
            return true;
        }
        reader->unread = unread_below(reader, unread);
        if (value_is_true(reader->unread)) {
            if (!skip_value(reader, depth))
                return false;
            continue;
        }
        bool plain = event->type == YAML_SCALAR_EVENT && event->data.scalar.plain_implicit;
        Value *key = read_key(reader, depth);
        Value *value = key && advance(reader) ? read_value(reader, depth) : NULL;
        if (!value)
            return false;
        if (value_is_empty(value))
            value->span = key->span;
        if (plain && text_equal(key->text, "<<")) {
            merged = merged ? merged : value_list(reader->arena);
            list_append(reader->arena, merged, value);
            merge_span = key->span;
        } else {
            add_entry(reader, map, key, value);
        }
    }
    return false;
}

static Value *read_collection(Reader *reader, Value *value, const yaml_char_t *tag, size_t depth)
{
    value->span = event_span(reader);
    accept_tag(reader, tag, value);
    bool is_list = value->kind == VALUE_LIST;
    if (!check_depth(reader, depth) || !(is_list ? read_items : read_entries)(reader, value, depth))
        return NULL;
    /* A block ends at the next token, past any comments, so only its first line is its span. */
    Span end = event_span(reader);
    bool bracketed = end.end_column > end.column;
    value->span.end_line = bracketed ? end.end_line : value->span.line + 1;
    value->span.end_column = bracketed ? end.end_column : 1;
    return value;
}

/* Reads the value that starts at the current event. */
static Value *read_value(Reader *reader, size_t depth)
{
    const yaml_event_t *event = &reader->event;
    const char *anchor = NULL;
    Value *value = NULL;
    if (!charge(reader, 1))
        return NULL;
    if (event->type == YAML_ALIAS_EVENT) {
        value = read_alias(reader, depth);
    } else if (event->type == YAML_SCALAR_EVENT) {
        anchor = copy_name(reader, event->data.scalar.anchor);
        value = read_scalar(reader);
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        anchor = copy_name(reader, event->data.sequence_start.anchor);
        value = read_collection(reader, value_list(reader->arena), event->data.sequence_start.tag,
                                depth + 1);
    } else {
        anchor = copy_name(reader, event->data.mapping_start.anchor);
        value = read_collection(reader, value_map(reader->arena), event->data.mapping_start.tag,
                                depth + 1);
    }
    if (anchor)
        map_set(reader->arena, reader->anchors, anchor, value);
    return value;
}

static Value *read_documents(Reader *reader)
{
    Value *documents = value_list(reader->arena);
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return documents;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        reader->anchors = value_map(reader->arena);
        Value *document = advance(reader) ? read_value(reader, 0) : NULL;
        if (!document)
            break;
        if (document->kind != VALUE_NULL)
            list_append(reader->arena, documents, document);
    }
    return NULL;
}

static Value *read_text(Reader *reader, const char *text, size_t length)
{
    reader->arena = reader->context->arena;
    if (!yaml_parser_initialize(&reader->parser))
        memory_exhausted();
    if (reader->feed)
        yaml_parser_set_input(&reader->parser, reader->feed->pull, reader->feed);
    else
        yaml_parser_set_input_string(&reader->parser, (const unsigned char *)text, length);
    Value *documents = read_documents(reader);
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
    return documents;
}

Value *yaml_read(Context *context, Source *source, Strictness strictness)
{
    Reader reader = {.context = context, .strictness = strictness, .place = {source, 1, 1, 0, 0}};
    reader.limits = source->limits;
    Value *documents = read_text(&reader, source->text, source->length);
    if (documents)
        documents->span = source_span(source);
    return documents;
}

Value *yaml_read_fed(Context *context, Source *source, YamlFeed *feed)
{
    Reader reader = {.context = context, .strictness = READ_LENIENT, .place = {source, 1, 1, 0, 0}};
    reader.limits = source->limits;
    reader.feed = feed;
    reader.unread = feed->unread;
    return read_text(&reader, NULL, 0);
}

Value *yaml_read_map(Context *context, Source *source, const char *what)
{
    Value *documents = source ? yaml_read(context, source, READ_STRICT) : NULL;
    if (!documents)
        return NULL;
    if (documents->count > 1) {
        diag_error(context, "yaml-unsupported", documents->items[1]->span,
                   "%s is one YAML document, and a second starts here", what)
            ->help = "remove the `---` above this line, or move what follows to its own file";
    } else if (documents->count == 0) {
        diag_error(context, "wrong-type", documents->span, "expected %s, but the file is empty",
                   what);
    } else if (documents->items[0]->kind != VALUE_MAP) {
        diag_error(context, "wrong-type", documents->items[0]->span,
                   "expected %s, which is a map of `key: value` lines", what);
    } else {
        return documents->items[0];
    }
    return NULL;
}

/* Only a literal block keeps the file's lines, so only there can each value have its own place. */
static bool find_literal_block(Arena *arena, const Value *string, Span *place)
{
    size_t blank_lines = strspn(string->text, "\n");
    const char *first = string->text + blank_lines;
    size_t first_length = strcspn(first, "\n");
    size_t length;
    uint32_t number = place->line + 1 + (uint32_t)blank_lines;
    const char *line = source_line(arena, place->source, number, &length);
    if (number > place->end_line || first_length == 0 || length < first_length ||
        memcmp(line + length - first_length, first, first_length) != 0)
        return false;
    place->line++;
    place->column = (uint32_t)(length - first_length) + 1;
    return true;
}

Value *yaml_read_string(Context *context, const Value *string, const char *text)
{
    Reader reader = {.context = context, .strictness = READ_LENIENT, .place = string->span};
    reader.limits = (SourceLimits){LIMIT_FILE_BYTES, LIMIT_VALUES, LIMIT_DEPTH};
    if (string->span.source && string->span.line == 0)
        reader.place = (Span){string->span.source, 1, 1, 0, 0}; /* the string is the whole file */
    else
        reader.pinned =
            !string->span.source || !find_literal_block(context->arena, string, &reader.place);
    /* The strings of a file share one limit, or each could be a file's worth of aliases. */
    Source *holder = string->span.source;
    reader.weight = holder ? holder->values_in_strings : 0;
    Value *documents = read_text(&reader, text, strlen(text));
    if (holder)
        holder->values_in_strings = reader.weight;
    return documents;
}
