#include "spec/spec.h"

#include "base/text.h"
#include "read/path.h"
#include "read/yaml.h"
#include "spec/fields.h"
#include "spec/inherit.h"
#include "spec/layers.h"
#include "spec/nodes.h"
#include "value/scalar.h"

void compiler_close(Compiler *compiler)
{
    host_close(&compiler->host);
}

Schema spec_schema(void)
{
    const Packed *root = packed_embedded("schemas/cluster.schema.json");
    return (Schema){root, root, NULL};
}

static Value *read_attachment(Context *context, const Value *name, bool as_text)
{
    Arena *arena = context->arena;
    const char *path = path_beside(arena, name->span.source->path, name->text);
    Source *source = source_open(context, path, name->span);
    if (!source)
        return NULL;
    if (!as_text)
        return yaml_read(context, source, READ_LENIENT);
    Value *text = value_string(arena, source->text);
    text->span = source_span(source);
    return text;
}

static Value *read_attachments(Context *context, const Value *files)
{
    Value *attachments = value_map(context->arena);
    for (size_t i = 0; i < files->count; i++) {
        const Value *file = files->items[i];
        Value *name = map_get(file, "name");
        Value *content = read_attachment(context, name, text_equal(map_text(file, "as"), "text"));
        map_set(context->arena, attachments, map_text(file, "field"), content);
        name->invalid = !content;
    }
    return attachments;
}

/* A lock has its `attachments`. Otherwise they are read from the files that the spec names. */
static Value *check_spec(Compiler *compiler, Context *context, Value *spec, Value *attachments)
{
    Arena *arena = context->arena;
    bool abstract = false;
    if (map_text(spec, "abstract"))
        scalar_truth(map_text(spec, "abstract"), &abstract);
    SpecKind kind = attachments ? SPEC_STORED : SPEC_WHOLE;
    const Value *files = fields_check(context, &compiler->host, spec_schema(), spec,
                                      abstract ? SPEC_ABSTRACT : kind);
    if (!attachments)
        attachments = read_attachments(context, files);
    inherit_apply(context, nodes_schema(arena, spec_schema()), spec, abstract);

    Value *input = value_map(arena);
    input->span = source_span(spec->span.source);
    map_set(arena, input, "unknown", fields_prune(arena, spec));
    map_set(arena, input, "spec", spec);
    map_set(arena, input, "attachments", attachments);
    map_set(arena, input, "faulty", value_boolean(arena, context->error_count > 0));
    return input;
}

Value *spec_load(Compiler *compiler, Context *context, Source *source)
{
    Value *spec = layers_read(context, spec_schema(), source);
    return spec ? check_spec(compiler, context, spec, NULL) : NULL;
}

Value *spec_load_lock(Compiler *compiler, Context *context, Value *lock)
{
    Value *spec = map_get(lock, "spec");
    Value *attachments = map_get(lock, "attachments");
    if (!nodes_within_limits(context, spec))
        return NULL;
    return check_spec(compiler, context, spec,
                      value_is(attachments, VALUE_MAP) ? attachments : value_map(context->arena));
}
