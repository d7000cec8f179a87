#include "schema/advice.h"

#include "base/limits.h"
#include "base/text.h"
#include "value/dated.h"

/* A schema may refer to itself, so a search needs an end. */
enum { DEEPEST_SEARCH = 16, MOST_VISITS = 50 * 1000 };

static bool is_about_key(const Problem *problem)
{
    return text_equal(problem->kind, "unknown-key");
}

static const char *word_of(const Problem *problem)
{
    return is_about_key(problem) ? problem->field->key->text : value_text(problem->value);
}

Value *advice_choices(Arena *arena, const Problem *problem)
{
    Schema schema = problem->schema;
    const Packed *all = schema_get(schema, is_about_key(problem) ? "properties" : "enum");
    Value *choices = value_list(arena);
    for (size_t i = 0; i < packed_entries(all); i++) {
        if (!dated_is_bound(all, i) && dated_pick(packed_value(all, i), schema.when))
            list_append(arena, choices, value_string(arena, packed_key(all, i)));
    }
    for (size_t i = 0; i < packed_items(all); i++) {
        const char *choice = packed_text(dated_pick(packed_item(all, i), schema.when));
        if (choice)
            list_append(arena, choices, value_string(arena, choice));
    }
    return choices;
}

static Suggestion suggest(Arena *arena, const Problem *problem)
{
    Suggestion suggestion = {.word = word_of(problem)};
    if (!suggestion.word)
        return suggestion;
    const Packed *aliases = schema_get(problem->schema, "x-aliases");
    for (size_t i = 0; i < packed_entries(aliases); i++) {
        if (text_among(suggestion.word, packed_key(aliases, i)))
            return (Suggestion){.best = packed_text(packed_value(aliases, i))};
    }
    const Value *choices = advice_choices(arena, problem);
    for (size_t i = 0; i < choices->count; i++)
        suggestion_offer(&suggestion, choices->items[i]->text);
    return suggestion;
}

const char *advice_meant(Arena *arena, const Problem *problem)
{
    return suggest(arena, problem).best;
}

const char *advice_replacement(Arena *arena, const Problem *problem)
{
    Suggestion suggestion = suggest(arena, problem);
    if (!suggestion.best || suggestion.tied)
        return NULL;
    if (!is_about_key(problem))
        return suggestion.best;
    /* An alias may lead to a path, or the map may have that key in the same file already. */
    const Entry *taken = map_entry(problem->value, suggestion.best);
    const Source *source = problem->field->key->span.source;
    bool is_free = !taken || !source || taken->key->span.source != source;
    return is_free && schema_property(problem->schema, suggestion.best).node ? suggestion.best
                                                                             : NULL;
}

const Packed *advice_other_versions(const Problem *problem)
{
    if (is_about_key(problem))
        return packed_get(schema_get(problem->schema, "properties"), word_of(problem));
    const Packed *choices = schema_get(problem->schema, "enum");
    for (size_t i = 0; i < packed_items(choices); i++) {
        if (text_equal(packed_text(packed_get(packed_item(choices, i), "is")), word_of(problem)))
            return packed_item(choices, i);
    }
    return NULL;
}

bool advice_unwrap(const Problem *problem)
{
    const Value *inner = map_get(problem->value, word_of(problem));
    bool all_belong = value_is(inner, VALUE_MAP) && inner->count > 0;
    for (size_t i = 0; all_belong && i < inner->count; i++)
        all_belong = schema_property(problem->schema, inner->entries[i].key->text).node != NULL;
    return all_belong;
}

typedef struct Search {
    Validator *validator;
    const char *key;
    Value *value;
    const Field *trail[DEEPEST_SEARCH]; /* from the top down to the map that has the key */
    size_t trail_length;
    size_t visits;
    const char *best;
    size_t distance; /* of `best`, in steps up and down the tree */
    bool tied;
} Search;

/* A place in the schema, and how many of the steps to it are on the trail. */
typedef struct Stop {
    Field field;
    size_t depth, shared;
} Stop;

static void visit(Search *search, Schema schema, const Stop *stop, int detours);

static void offer(Search *search, Schema property, const Stop *stop)
{
    size_t distance = stop->depth + search->trail_length - 2 * stop->shared;
    if (distance == 0 || (search->best && distance > search->distance) ||
        validate_try(search->validator, property, search->value) == VERDICT_NO)
        return;
    Arena *arena = search->validator->arena;
    const char *path =
        field_path(arena, &(Field){&stop->field, .key = value_string(arena, search->key)});
    if (text_equal(path, search->best))
        return;
    search->tied = search->best && distance == search->distance;
    search->best = path;
    search->distance = distance;
}

/* Without a `key`, the step is to any key or item. */
static void step_down(Search *search, Schema schema, const Stop *from, const char *key)
{
    if (!packed_is(schema.node, VALUE_MAP) || from->depth == DEEPEST_SEARCH)
        return;
    Value name = {.kind = VALUE_STRING, .text = key ? key : "*"};
    Stop stop = {{&from->field, .key = &name}, from->depth + 1, from->shared};
    if (from->shared == from->depth && from->depth < search->trail_length) {
        const Field *taken = search->trail[from->depth];
        if (!key || text_equal(key, value_text(taken->key))) {
            stop.field = (Field){&from->field, taken->key, taken->number, false};
            stop.shared++;
        }
    }
    visit(search, schema, &stop, 0);
}

/* `detours` counts the schemas that have led here without a step down. */
static void visit(Search *search, Schema schema, const Stop *stop, int detours)
{
    static const char *const combining[] = {"allOf", "anyOf", "oneOf"};
    if (!schema.node || detours == DEEPEST_SEARCH || ++search->visits > MOST_VISITS)
        return;
    Schema property = schema_property(schema, search->key);
    if (property.node)
        offer(search, property, stop);
    const Packed *properties = schema_get(schema, "properties");
    for (size_t i = 0; i < packed_entries(properties); i++) {
        step_down(search, schema_child(schema, packed_value(properties, i)), stop,
                  packed_key(properties, i));
    }
    step_down(search, schema_child(schema, schema_get(schema, "items")), stop, NULL);
    step_down(search, schema_child(schema, schema_get(schema, "additionalProperties")), stop, NULL);
    visit(search, schema_target(search->validator->arena, schema), stop, detours + 1);
    for (size_t i = 0; i < COUNT_OF(combining); i++) {
        const Packed *branches = schema_get(schema, combining[i]);
        for (size_t j = 0; j < packed_items(branches); j++)
            visit(search, schema_child(schema, packed_item(branches, j)), stop, detours + 1);
    }
}

const char *advice_belongs(Validator *validator, Schema top, const Problem *problem)
{
    Search search = {validator, word_of(problem),
                     .value = map_get(problem->value, word_of(problem))};
    for (const Field *field = problem->field->parent; field->parent; field = field->parent)
        search.trail_length++;
    if (search.trail_length > DEEPEST_SEARCH)
        return NULL;
    size_t position = search.trail_length;
    for (const Field *field = problem->field->parent; field->parent; field = field->parent)
        search.trail[--position] = field;
    if (validator->steps < LIMIT_SCHEMA_STEPS / 2)
        visit(&search, top, &(Stop){0}, 0);
    validator->steps += search.visits;
    return search.tied ? NULL : search.best;
}
