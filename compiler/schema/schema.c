#include "schema/schema.h"

#include "value/dated.h"

#include <string.h>

/* A chain of references that is longer than this goes in a circle. */
enum { MOST_REFERENCES = 16 };

const Packed *schema_get(Schema schema, const char *keyword)
{
    const Packed *value = packed_get(schema.node, keyword);
    return value ? dated_pick(value, schema.when) : NULL;
}

Schema schema_child(Schema parent, const Packed *node)
{
    return (Schema){dated_pick(node, parent.when), parent.root, parent.when};
}

Schema schema_property(Schema parent, const char *key)
{
    return schema_child(parent, packed_get(schema_get(parent, "properties"), key));
}

Schema schema_resolve(Arena *arena, Schema schema, const char *reference)
{
    if (!reference)
        return schema_child(schema, NULL);
    size_t file = strcspn(reference, "#");
    if (file > 0)
        schema.root = packed_embedded(arena_copy(arena, reference, file));
    const char *pointer = reference[file] ? reference + file + 1 : "";
    return schema_child(schema, packed_find(arena, schema.root, pointer));
}

Schema schema_target(Arena *arena, Schema schema)
{
    return schema_resolve(arena, schema, packed_text(schema_get(schema, "$ref")));
}

Schema schema_holding(Arena *arena, Schema schema, const char *keyword)
{
    for (int i = 0; i < MOST_REFERENCES && schema.node && !schema_get(schema, keyword); i++)
        schema = schema_target(arena, schema);
    return schema;
}

const Packed *schema_keyword(Arena *arena, Schema schema, const char *keyword)
{
    return schema_get(schema_holding(arena, schema, keyword), keyword);
}

TypeSet schema_types(Schema schema, Scalars scalars)
{
    const Packed *node = schema.node;
    const Packed *names = packed_is(node, VALUE_STRING) ? node : schema_get(schema, "type");
    TypeSet types = TYPE_BIT(type_named(packed_text(names)));
    for (size_t i = 0; i < packed_items(names) && (i == 0 || scalars != SCALARS_SPEC); i++)
        types |= TYPE_BIT(type_named(packed_text(dated_pick(packed_item(names, i), schema.when))));
    types &= ALL_TYPES;
    if (!types && packed_is_true(schema_get(schema, "x-kubernetes-int-or-string")))
        types = TYPE_BIT(TYPE_INTEGER) | TYPE_BIT(TYPE_STRING);
    if (types && packed_is_true(schema_get(schema, "nullable")))
        types |= TYPE_BIT(TYPE_NULL);
    return types ? types : ALL_TYPES;
}
