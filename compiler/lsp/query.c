#include "lsp/query.h"

#include "base/text.h"
#include "lsp/cursor.h"
#include "read/path.h"
#include "spec/layers.h"
#include "spec/range.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ITEM_PROPERTY = 10, ITEM_VALUE = 12 };

static Cursor find_cursor(Job *job)
{
    Source *source = job_start(job);
    if (!source)
        return (Cursor){.word = ""};
    return cursor_at(job->arena, source, position_in_source(source, job->position));
}

/* The compiler's input, with `layers`: the merged files, before any field is checked or taken out.
 * NULL if one of them cannot be read. */
static Value *load(Job *job, const char *path)
{
    Context context = {job->arena, .unsaved = job->context.unsaved, .sought = job->context.sought};
    Source *source = source_open(&context, path, (Span){0});
    Value *layers = layers_read(&context, spec_schema(), source);
    Value *input = layers ? spec_load(job->compiler, &context, source) : NULL;
    if (input)
        map_set(job->arena, input, "layers", layers);
    return input;
}

static Value *load_mended(Job *job, const Cursor *cursor)
{
    Arena *arena = job->arena;
    const char *mark =
        text_starts_with(cursor->span.source->unsaved->text, "\uFEFF") ? "\uFEFF" : "";
    map_set_text(arena, job->context.unsaved, path_resolve(arena, job->path),
                 arena_format(arena, "%s%s", mark, cursor->text));
    return load(job, job->path);
}

static bool is_base(const Value *input)
{
    const Value *layers = map_get(input, "layers");
    return !map_get(layers, "name") || value_is_true(map_get(map_get(input, "spec"), "abstract"));
}

/* A base may leave the versions and the distro to the specs above it. */
static Value *load_heir(Job *job)
{
    const char *uri = uri_resolve(job->arena, job->document->uri);
    for (const Document *each = job->documents; each; each = each->next) {
        if (each == job->document || !document_reads(each, uri))
            continue;
        Value *input = load(job, uri_to_path(job->arena, each->uri));
        if (!is_base(input))
            return input;
    }
    return NULL;
}

/* The node that a path leads into; of a range, its first. */
static const char *node_of(Arena *arena, const Value *path, const char *word)
{
    if (path->count == 0 || !text_equal(path->items[0]->text, "nodes"))
        return NULL;
    const char *name = path->count > 1 ? path->items[1]->text : word;
    Range range;
    bool is_range = range_recognise(name) && !range_parse(arena, name, &range);
    return is_range ? range_member(arena, &range, 0) : name;
}

/* lua/editor/query.lua declares the request. */
static const Value *ask(Job *job, const char *question, const Cursor *cursor, Value *input)
{
    Arena *arena = job->arena;
    Value *request = input ? input : value_map(arena);
    if (is_base(input))
        map_set(arena, request, "heir", load_heir(job));
    map_set(arena, request, "document", cursor->document);
    map_set(arena, request, "path", cursor->path);
    map_set_text(arena, request, "word", cursor->word);
    map_set_text(arena, request, "node", node_of(arena, cursor->path, cursor->word));
    map_set(arena, request, "may_be_key", value_boolean(arena, cursor->may_be_key));
    map_set(arena, request, "may_be_value", value_boolean(arena, cursor->may_be_value));
    map_set(arena, request, "lacks_value", value_boolean(arena, cursor->lacks_value));
    Context context = {.arena = arena};
    const Value *response =
        host_call(&job->compiler->host, &context, "commands.lsp", question, request);
    if (!response)
        fprintf(stderr, "cozyc: %s\n", context.diagnostics->message);
    return response;
}

static json_t *completion_item(const Job *job, const Cursor *cursor, const Value *offer)
{
    const char *label = map_text(offer, "label");
    bool is_key = value_is_true(map_get(offer, "is_key"));
    bool is_bare = cursor->is_quoted || (is_key && cursor->has_colon);
    return json_pack("{s:s, s:i, s:s*, s:s*, s:{s:o, s:s}}", "label", label, "kind",
                     is_key ? ITEM_PROPERTY : ITEM_VALUE, "detail", map_text(offer, "detail"),
                     "documentation", map_text(offer, "description"), "textEdit", "range",
                     range_of_span(job->arena, cursor->span), "newText",
                     is_bare ? label : map_text(offer, "text"));
}

json_t *query_completion(Job *job)
{
    Cursor cursor = find_cursor(job);
    json_t *items = json_array();
    if (!cursor.document)
        return items;
    const Value *response = ask(job, "complete", &cursor, load_mended(job, &cursor));
    const Value *offers = map_get(response, "offers");
    for (size_t i = 0; i < value_size(offers); i++)
        json_array_append_new(items, completion_item(job, &cursor, offers->items[i]));
    return response ? items : NULL;
}

json_t *query_hover(Job *job)
{
    Cursor cursor = find_cursor(job);
    if (!cursor.document || !*cursor.word)
        return json_null();
    /* The word itself may be the version that counts. */
    Value *input = load(job, job->path);
    const Value *response = ask(job, "hover", &cursor, input ? input : load_mended(job, &cursor));
    if (!map_text(response, "text"))
        return response ? json_null() : NULL;
    return json_pack("{s:{s:s, s:s}, s:o}", "contents", "kind",
                     job->markdown ? "markdown" : "plaintext", "value", map_text(response, "text"),
                     "range", range_of_span(job->arena, cursor.span));
}

static json_t *find_anchor(const Job *job, const Cursor *alias)
{
    Span above = {alias->span.source, 1, 1, alias->span.line, alias->span.column};
    Span anchor =
        source_find_word(job->arena, above, arena_format(job->arena, "&%s", alias->word + 1));
    return anchor.source ? job_location(job, anchor) : json_null();
}

static json_t *find_file(const Job *job, const char *name)
{
    const char *path = path_beside(job->arena, job->path, name);
    if (!map_get(job->uris, path_resolve(job->arena, path)) && access(path, F_OK) != 0)
        return json_null();
    return job_location(job, source_span(&(Source){.path = path}));
}

/* With the mark in place of its key, a value is gone from the spec, and what it overrides or adds
 * to comes to light. */
static Value *load_without(Job *job, const Cursor *cursor)
{
    if (!cursor->key.source)
        return load_mended(job, cursor);
    Source *source = cursor->span.source;
    size_t length;
    const char *at = source_line(job->arena, source, cursor->key.line, &length);
    /* One character in, so as to be past a quote. */
    for (uint32_t column = 0; column < cursor->key.column && *at; column += (*at & 0xC0) != 0x80)
        at++;
    Cursor key = cursor_at(job->arena, source, (size_t)(at - source->text));
    return load_mended(job, key.document ? &key : cursor);
}

json_t *query_definition(Job *job)
{
    Cursor cursor = find_cursor(job);
    if (*cursor.word == '*' && !cursor.is_quoted)
        return find_anchor(job, &cursor);
    if (!cursor.document || !*cursor.word)
        return json_null();
    Value *input = load_without(job, &cursor);
    const Value *response = ask(job, "find_origin", &cursor, input);
    if (!response)
        return NULL;
    if (map_text(response, "file"))
        return find_file(job, map_text(response, "file"));
    if (!map_text(response, "at"))
        return job_location(job, cursor.span);
    Located at = value_locate(job->arena, input, map_text(response, "at"));
    return job_location(job, at.key && at.key->span.source ? at.key->span : at.value->span);
}
