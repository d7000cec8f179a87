#include "spec/inherit.h"

#include "base/text.h"
#include "read/source.h"
#include "spec/merge.h"

typedef struct Heritage {
    Context *context;
    Schema fields;
    const Value *defaults, *groups;
    bool has_all_groups;
} Heritage;

static Value *lay_over(const Heritage *heritage, Value *base, Value *over)
{
    Arena *arena = heritage->context->arena;
    if (!value_is(over, VALUE_MAP))
        return base;
    for (size_t i = 0; i < over->count; i++) {
        Entry entry = over->entries[i];
        if (entry.value->kind == VALUE_LIST &&
            packed_is_true(
                schema_get(schema_property(heritage->fields, entry.key->text), "x-adds-up")))
            entry.value->appends = true;
    }
    return merge_values(arena, base, over);
}

static void report_unknown_group(const Heritage *heritage, const Value *name)
{
    Context *context = heritage->context;
    const Value *groups = heritage->groups;
    Suggestion nearest = {.word = name->text};
    for (size_t i = 0; i < value_size(groups); i++)
        suggestion_offer(&nearest, groups->entries[i].key->text);
    Diagnostic *error =
        diag_error(context, "unknown-group", name->span, "there is no group `%s`", name->text);
    error->help = nearest.best ? arena_format(context->arena, "did you mean `%s`?", nearest.best)
                               : "define it under the top-level `groups`";
    if (!nearest.tied)
        error->fix = source_fix(context->arena, name->span, name->text, nearest.best, false);
}

/* Adds the groups that a node or a default names to `found`, which keeps each in its first place.
 */
static void find_groups(const Heritage *heritage, const Value *holder, Value *found)
{
    const Value *names = map_get(holder, "groups");
    for (size_t i = 0; value_is(names, VALUE_LIST) && i < names->count; i++) {
        Value *name = names->items[i];
        if (name->invalid || !value_text(name))
            continue;
        Value *group = map_get(heritage->groups, name->text);
        if (!group && heritage->has_all_groups)
            report_unknown_group(heritage, name);
        name->invalid = !group || group->invalid;
        map_set(heritage->context->arena, found, name->text, group);
    }
}

static const char *role_of(const Heritage *heritage, const Value *all, const Value *node)
{
    Value *groups = value_map(heritage->context->arena);
    find_groups(heritage, all, groups);
    find_groups(heritage, node, groups);
    const char *role = map_text(node, "role");
    for (size_t i = groups->count; !role && i > 0; i--)
        role = map_text(groups->entries[i - 1].value, "role");
    role = role ? role : map_text(all, "role");
    return role ? role : "worker";
}

static Value *with_inherited(const Heritage *heritage, Value *node)
{
    Value *all = map_get(heritage->defaults, "all");
    Value *of_role = map_get(heritage->defaults, role_of(heritage, all, node));
    Value *groups = value_map(heritage->context->arena);
    find_groups(heritage, all, groups);
    find_groups(heritage, of_role, groups);
    find_groups(heritage, node, groups);
    Value *inherited = lay_over(heritage, lay_over(heritage, NULL, all), of_role);
    for (size_t i = 0; i < groups->count; i++)
        inherited = lay_over(heritage, inherited, groups->entries[i].value);
    return lay_over(heritage, inherited, node);
}

static void refuse_nested_groups(Context *context, const Value *groups)
{
    for (size_t i = 0; value_is(groups, VALUE_MAP) && i < groups->count; i++) {
        Entry *nested = map_entry(groups->entries[i].value, "groups");
        if (nested && !nested->value->invalid && value_size(nested->value)) {
            diag_error(context, "unknown-field", nested->key->span, "a group cannot name groups")
                ->help = "list them all in each node's `groups`, or in `defaults`";
            nested->value->invalid = true;
        }
    }
}

static Value *take_section(Arena *arena, Value *spec, const char *key)
{
    Entry *entry = map_entry(spec, key);
    Value *section = entry ? entry->value : NULL;
    if (entry)
        entry->value = NULL;
    map_compact(arena, spec);
    return section;
}

void inherit_apply(Context *context, Schema node, Value *spec, bool is_base)
{
    Heritage heritage = {.context = context,
                         .fields = schema_holding(context->arena, node, "properties")};
    heritage.defaults = take_section(context->arena, spec, "defaults");
    heritage.groups = take_section(context->arena, spec, "groups");
    heritage.has_all_groups = !is_base && !(heritage.groups && heritage.groups->invalid);
    refuse_nested_groups(context, heritage.groups);
    const Value *nodes = map_get(spec, "nodes");
    for (size_t i = 0; value_is(nodes, VALUE_MAP) && i < nodes->count; i++) {
        Value **own = &nodes->entries[i].value;
        if (value_is(*own, VALUE_MAP) && (heritage.defaults || map_get(*own, "groups")))
            *own = with_inherited(&heritage, *own);
    }
}
