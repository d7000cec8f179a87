#include "spec/nodes.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/source.h"
#include "spec/merge.h"
#include "spec/range.h"

#include <string.h>

/* The values that one field takes across the nodes of a range. */
typedef struct Series {
    struct Series *next;
    struct Series *below; /* if the field is a map: those of its own fields */
    const char *key;
    Value *given;
    Range range; /* if its count is not 0 */
} Series;

/* The schema of a map's entry. */
static Schema field_of(Arena *arena, Schema map, const char *key)
{
    Schema named = schema_property(schema_holding(arena, map, "properties"), key);
    return named.node ? named
                      : schema_child(map, schema_keyword(arena, map, "additionalProperties"));
}

Schema nodes_schema(Arena *arena, Schema spec)
{
    return field_of(arena, field_of(arena, spec, "nodes"), "");
}

static Value *text_at(Arena *arena, const char *text, Span span)
{
    Value *value = value_string(arena, text);
    value->span = span;
    return value;
}

static void put_part(Arena *arena, Value *map, const char *key, const char *from, const char *to)
{
    const char *text = arena_copy(arena, from, (size_t)(to - from));
    Span span = source_narrow(arena, map->span, text);
    if (*text)
        map_put(arena, map, text_at(arena, key, span), text_at(arena, text, span));
}

/* As a map, `[user@]host[:port]` merges with the defaults field by field. */
static Value *spell_out_ssh(Arena *arena, const Value *target)
{
    Value *map = value_map(arena);
    map->span = target->span;
    const char *end = target->text + target->count;
    const char *at_sign = strrchr(target->text, '@');
    const char *host = at_sign ? at_sign + 1 : target->text;
    const char *colon = strrchr(host, ':');
    put_part(arena, map, "user", target->text, at_sign ? at_sign : target->text);
    put_part(arena, map, "host", host, colon ? colon : end);
    put_part(arena, map, "port", colon ? colon + 1 : end, end);
    return map;
}

static void spell_out(Arena *arena, Value *node)
{
    Entry *ssh = map_entry(node, "ssh");
    for (; ssh; ssh = map_entry(ssh->value, "bastion")) {
        if (value_text(ssh->value))
            ssh->value = spell_out_ssh(arena, ssh->value);
    }
    const Value *labels = map_get(node, "labels");
    for (size_t i = 0; value_is(labels, VALUE_MAP) && i < labels->count; i++) {
        if (value_is_empty(labels->entries[i].value))
            labels->entries[i].value->kind = VALUE_STRING;
    }
}

static bool read_range(Context *context, Value *text, Range *range)
{
    const char *problem = range_parse(context->arena, text->text, range);
    if (problem) {
        diag_error(context, "bad-range", text->span, "`%s` is not a valid range: %s", text->text,
                   problem)
            ->help = "ranges look like `w01..20`, `10.0.0.20..39` or `10.0.0.250..10.0.1.13`";
        text->invalid = true;
    }
    return !problem;
}

static Series read_series(Context *context, Entry field, const Value *name, uint64_t count)
{
    Value *given = field.value;
    Series series = {.given = given};
    if (range_recognise(value_text(given)) && !read_range(context, given, &series.range))
        return series;
    uint64_t length = given->kind == VALUE_LIST ? given->count : series.range.count;
    length += value_is_scalar(given) && length == 0;
    if (length != count) {
        Arena *arena = context->arena;
        Diagnostic *error =
            diag_error(context, "range-mismatch", given->span,
                       "`%s` needs %llu here, one for each node, but has %llu", name->text,
                       (unsigned long long)count, (unsigned long long)length);
        diag_relate(
            error, name->span,
            arena_format(arena, "%llu node%s", (unsigned long long)count, count == 1 ? "" : "s"));
        error->help =
            "give a list or a range of exactly that length; ranges have two dots, as in `w1..3`";
        if (length == 1 && text_equal(field.key->text, "host"))
            error->note = "this is a host; a login for all of them is `ssh: {user: NAME}`";
        given->invalid = true;
    }
    return series;
}

/* Finds the fields of a node, at any depth, that the schema marks with x-series. */
static Series *find_series(Context *context, Schema schema, const Value *map, const Value *name,
                           uint64_t count)
{
    Series *found = NULL;
    for (size_t i = 0; schema.node && value_is(map, VALUE_MAP) && i < map->count; i++) {
        Entry entry = map->entries[i];
        Schema field = field_of(context->arena, schema, entry.key->text);
        Series series = {.below = find_series(context, field, entry.value, name, count)};
        if (entry.value->kind != VALUE_NULL && entry.value->kind != VALUE_MAP &&
            packed_is_true(schema_get(field, "x-series")))
            series = read_series(context, entry, name, count);
        if (series.below || series.given) {
            series.key = entry.key->text;
            series.next = found;
            found = ARENA_NEW(context->arena, Series);
            *found = series;
        }
    }
    return found;
}

/* A copy of the map with one member of each series. */
static Value *take_member(Arena *arena, const Value *map, const Series *series, uint64_t position)
{
    Value *copy = value_copy(arena, map);
    for (; series; series = series->next) {
        Value **value = &map_entry(copy, series->key)->value;
        if (series->below)
            *value = take_member(arena, *value, series->below, position);
        else if (series->given->invalid)
            continue;
        else if (series->given->kind == VALUE_LIST)
            *value = series->given->items[position];
        else if (series->range.count)
            *value = text_at(arena, range_member(arena, &series->range, position), (*value)->span);
    }
    return copy;
}

static void add_node(Context *context, Value *nodes, Value *name, Value *node, bool refines)
{
    const Entry *earlier = map_entry(nodes, name->text);
    if (earlier && !refines) {
        Diagnostic *error = diag_error(context, "duplicate-node", name->span,
                                       "two ranges both make the node `%s`", name->text);
        diag_relate(error, earlier->key->span, "also made here");
        error->subject = name->text;
        error->help = "make the ranges disjoint; a plain entry may refine one node of a range";
        return;
    }
    map_put(context->arena, nodes, name,
            merge_values(context->arena, earlier ? earlier->value : NULL, node));
}

static void expand_entry(Context *context, Schema schema, Value *nodes, Entry entry)
{
    Arena *arena = context->arena;
    bool is_range = range_recognise(entry.key->text);
    Range names = {.count = 1};
    if (is_range && !read_range(context, entry.key, &names)) {
        nodes->invalid = true;
        return;
    }
    bool adds = is_range || !map_entry(nodes, entry.key->text);
    if (adds && names.count > LIMIT_NODES - nodes->count) {
        if (!nodes->invalid)
            diag_limit(context, entry.key->span, "this cluster", LIMIT_NODES, "nodes");
        nodes->invalid = true;
        return;
    }
    const Series *series = find_series(context, schema, entry.value, entry.key, names.count);
    for (uint64_t i = 0; i < names.count; i++) {
        Value *node = take_member(arena, entry.value, series, i);
        Value *name =
            is_range ? text_at(arena, range_member(arena, &names, i), entry.key->span) : entry.key;
        add_node(context, nodes, name, node, !is_range);
    }
}

static void spell_out_each(Arena *arena, const Value *nodes)
{
    for (size_t i = 0; value_is(nodes, VALUE_MAP) && i < nodes->count; i++)
        spell_out(arena, nodes->entries[i].value);
}

void nodes_expand(Context *context, Schema schema, Value *layer)
{
    spell_out_each(context->arena, map_get(layer, "defaults"));
    spell_out_each(context->arena, map_get(layer, "groups"));
    Entry *field = map_entry(layer, "nodes");
    if (!field || field->value->kind != VALUE_MAP)
        return;
    const Value *written = field->value;
    Value *nodes = field->value = value_map(context->arena);
    nodes->span = written->span;
    /* Ranges go first, so that a plain entry refines its node wherever it stands. */
    for (int ranges = 1; ranges >= 0; ranges--) {
        for (size_t i = 0; i < written->count; i++) {
            if (range_recognise(written->entries[i].key->text) == ranges) {
                spell_out(context->arena, written->entries[i].value);
                expand_entry(context, nodes_schema(context->arena, schema), nodes,
                             written->entries[i]);
            }
        }
    }
    map_compact(context->arena, nodes);
}

/* What a node gains from the groups that it names. Stops past `most`. */
static size_t weight_of_groups(const Value *spec, const Value *node, size_t most)
{
    const Value *names = map_get(node, "groups");
    size_t weight = 0;
    for (size_t i = 0; value_is(names, VALUE_LIST) && i < names->count && weight <= most; i++) {
        if (value_text(names->items[i]))
            weight += value_weight(map_get(map_get(spec, "groups"), names->items[i]->text), most);
    }
    return weight;
}

static size_t weight_with_groups(const Value *spec, const Value *nodes, size_t most)
{
    size_t weight = value_weight(nodes, most);
    for (size_t i = 0; value_is(nodes, VALUE_MAP) && i < nodes->count && weight <= most; i++)
        weight += weight_of_groups(spec, nodes->entries[i].value, most);
    return weight;
}

bool nodes_within_limits(Context *context, const Value *spec)
{
    const Entry *nodes = map_entry(spec, "nodes");
    size_t count = nodes ? value_size(nodes->value) : 0;
    if (count > LIMIT_NODES) {
        diag_limit(context, nodes->key->span, "this cluster", LIMIT_NODES, "nodes");
        return false;
    }
    size_t most = spec->span.source->limits.values;
    size_t shared = count * weight_with_groups(spec, map_get(spec, "defaults"), most);
    if (count && shared + weight_with_groups(spec, nodes->value, most) > most) {
        diag_limit(context, nodes->key->span,
                   "this cluster, with its ranges and defaults expanded,", most, "values");
        return false;
    }
    return true;
}
