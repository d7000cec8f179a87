#include "spec/layers.h"

#include "base/limits.h"
#include "read/path.h"
#include "read/yaml.h"
#include "spec/merge.h"
#include "spec/nodes.h"

typedef struct Stack {
    Context *context;
    Schema schema;
    Value *merged;
    const Source *chain[LIMIT_EXTENDS_DEPTH + 1]; /* the files being read, from the spec down */
    const Source *seen[LIMIT_LAYERS];
    size_t depth, seen_count;
} Stack;

static bool apply_layer(Stack *stack, Source *source, Span named_at);

static bool report_cycle(Stack *stack, size_t first, Span named_at)
{
    Buffer path = {.arena = stack->context->arena};
    for (size_t i = first; i < stack->depth; i++)
        buffer_printf(&path, "%s -> ", stack->chain[i]->path);
    diag_error(stack->context, "extends-cycle", named_at, "a spec extends itself: %s%s",
               buffer_text(&path), stack->chain[first]->path)
        ->help = "move what the files share into a base that extends none of them";
    return false;
}

static bool apply_base(Stack *stack, const Source *holder, const Value *name)
{
    Context *context = stack->context;
    if (!value_text(name)) {
        diag_error(context, "wrong-type", name->span,
                   "`extends` must be a path or a list of paths");
        return false;
    }
    const char *path = path_beside(context->arena, holder->path, name->text);
    Source *base = source_open(context, path, name->span);
    return base && apply_layer(stack, base, name->span);
}

static bool apply_bases(Stack *stack, const Source *holder, const Value *names)
{
    if (!value_is(names, VALUE_LIST))
        return !names || names->kind == VALUE_NULL || apply_base(stack, holder, names);
    bool all_read = true;
    for (size_t i = 0; i < names->count; i++)
        all_read &= apply_base(stack, holder, names->items[i]);
    return all_read;
}

static void remove_field(Arena *arena, Value *layer, const char *key)
{
    Entry *entry = map_entry(layer, key);
    if (entry)
        entry->value = NULL;
    map_compact(arena, layer);
}

static bool apply_layer(Stack *stack, Source *source, Span named_at)
{
    Context *context = stack->context;
    for (size_t i = 0; i < stack->depth; i++) {
        if (stack->chain[i] == source)
            return report_cycle(stack, i, named_at);
    }
    for (size_t i = 0; i < stack->seen_count; i++) {
        if (stack->seen[i] == source)
            return true;
    }
    if (stack->depth == LIMIT_EXTENDS_DEPTH || stack->seen_count == LIMIT_LAYERS) {
        bool deep = stack->depth == LIMIT_EXTENDS_DEPTH;
        diag_limit(context, named_at, deep ? "this chain of `extends`" : "this spec with its bases",
                   deep ? LIMIT_EXTENDS_DEPTH : LIMIT_LAYERS, "files");
        return false;
    }
    stack->seen[stack->seen_count++] = source;
    Value *layer = yaml_read_map(context, source, "a spec");
    if (!layer)
        return false;
    merge_mark_appends(context->arena, layer);
    stack->chain[stack->depth++] = source;
    bool bases_read = apply_bases(stack, source, map_get(layer, "extends"));
    stack->depth--;
    if (!bases_read)
        return false;

    remove_field(context->arena, layer, "extends");
    if (stack->depth > 0)
        remove_field(context->arena, layer, "abstract");
    nodes_expand(context, stack->schema, layer);
    if (!nodes_within_limits(context, layer))
        return false;
    stack->merged = merge_values(context->arena, stack->merged, layer);
    return nodes_within_limits(context, stack->merged);
}

Value *layers_read(Context *context, Schema schema, Source *source)
{
    Stack stack = {.context = context, .schema = schema};
    return source && apply_layer(&stack, source, (Span){0}) ? stack.merged : NULL;
}
