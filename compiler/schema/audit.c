#include "schema/audit.h"

#include "base/text.h"
#include "schema/pattern.h"
#include "schema/schema.h"
#include "value/dated.h"

#include <string.h>

/* What a keyword's value must be. */
typedef enum Shape {
    SHAPE_ANY,
    SHAPE_TEXT,
    SHAPE_BOOLEAN,
    SHAPE_NUMBER,
    SHAPE_BOUND,
    SHAPE_LIST,
    SHAPE_MAP,
    SHAPE_TYPES,
    SHAPE_PATTERN,
    SHAPE_FORMAT,
    SHAPE_REFERENCE,
    SHAPE_SCHEMA,
    SHAPE_SCHEMA_LIST,
    SHAPE_SCHEMA_MAP,
    SHAPE_PATTERN_MAP,
    SHAPE_RULES,
    SHAPE_COUNT,
    SHAPE_RULE,
} Shape;

#define ANNOTATIONS \
    "$schema $id $comment title description default examples deprecated readOnly versions x-data " \
    "x-source x-example x-effect x-distro x-default-if x-default-from x-class x-series x-adds-up " \
    "x-kubernetes-list-type x-kubernetes-list-map-keys x-kubernetes-map-type " \
    "x-kubernetes-embedded-resource"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): each is one text of many words */
static const char *const KEYWORDS[SHAPE_COUNT] = {
    [SHAPE_ANY] = "const " ANNOTATIONS,
    [SHAPE_TEXT] = "x-load x-unchecked",
    [SHAPE_BOOLEAN] = "uniqueItems nullable x-kubernetes-int-or-string "
                      "x-kubernetes-preserve-unknown-fields",
    [SHAPE_NUMBER] = "minimum maximum multipleOf minLength maxLength minItems maxItems "
                     "minProperties maxProperties",
    [SHAPE_BOUND] = "exclusiveMinimum exclusiveMaximum",
    [SHAPE_LIST] = "enum required x-required",
    [SHAPE_MAP] = "dependentRequired x-aliases",
    [SHAPE_TYPES] = "type",
    [SHAPE_PATTERN] = "pattern",
    [SHAPE_FORMAT] = "format",
    [SHAPE_REFERENCE] = "$ref",
    [SHAPE_SCHEMA] = "additionalProperties propertyNames items contains not if then else",
    [SHAPE_SCHEMA_LIST] = "allOf anyOf oneOf",
    [SHAPE_SCHEMA_MAP] = "properties $defs definitions",
    [SHAPE_PATTERN_MAP] = "patternProperties",
    [SHAPE_RULES] = "x-refuses",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

#define RULE_KEYS "when at message help note severity code since until source"

typedef struct Audit {
    Arena *arena;
    const Packed *root;
    Patterns *patterns;
    Value *faults;
    Value *formats;
} Audit;

static void audit_forms(const Audit *audit, Shape shape, const Packed *value, const char *path);

static void add_fault(const Audit *audit, const char *path, const char *fault)
{
    list_append(audit->arena, audit->faults,
                value_string(audit->arena, arena_format(audit->arena, "%s: %s", path, fault)));
}

/* Unlike text_among, this minds letter case, as the validator does. */
static bool is_listed(const char *word, const char *words)
{
    return text_among(word, words) && strstr(words, word);
}

static bool names_types(const Packed *names)
{
    bool known = packed_items(names) > 0 || type_named(packed_text(names)) != TYPE_NONE;
    for (size_t i = 0; i < packed_items(names); i++)
        known &= type_named(packed_text(packed_item(names, i))) != TYPE_NONE;
    return known;
}

static bool audit_rule(const Audit *audit, const Packed *rule, const char *path)
{
    const char *severity = packed_text(packed_get(rule, "severity"));
    bool fine = packed_text(packed_get(rule, "message")) &&
                (!severity || is_listed(severity, "error warning note"));
    for (size_t i = 0; i < packed_entries(rule); i++)
        fine &= is_listed(packed_key(rule, i), RULE_KEYS);
    if (packed_get(rule, "when"))
        audit_forms(audit, SHAPE_SCHEMA, packed_get(rule, "when"), path);
    return fine;
}

static bool audit_children(const Audit *audit, Shape shape, const Packed *value, const char *path)
{
    bool is_list = shape == SHAPE_SCHEMA_LIST || shape == SHAPE_RULES;
    bool fine = packed_is(value, is_list ? VALUE_LIST : VALUE_MAP);
    for (size_t i = 0; i < packed_items(value); i++) {
        const char *below = arena_format(audit->arena, "%s/%zu", path, i);
        audit_forms(audit, shape == SHAPE_RULES ? SHAPE_RULE : SHAPE_SCHEMA, packed_item(value, i),
                    below);
    }
    for (size_t i = 0; i < packed_entries(value); i++) {
        const char *key = packed_key(value, i);
        if (dated_is_bound(value, i))
            continue;
        fine &= shape != SHAPE_PATTERN_MAP || pattern_is_valid(audit->patterns, key);
        audit_forms(audit, SHAPE_SCHEMA, packed_value(value, i),
                    arena_format(audit->arena, "%s/%s", path, key));
    }
    return fine;
}

static bool audit_schema(const Audit *audit, const Packed *node, const char *path)
{
    for (size_t i = 0; i < packed_entries(node); i++) {
        const char *keyword = packed_key(node, i);
        const char *below = arena_format(audit->arena, "%s/%s", path, keyword);
        Shape shape = SHAPE_ANY;
        while (shape < SHAPE_COUNT && !is_listed(keyword, KEYWORDS[shape]))
            shape++;
        if (shape < SHAPE_COUNT)
            audit_forms(audit, shape, packed_value(node, i), below);
        else if (!dated_is_bound(node, i))
            add_fault(audit, below, "this keyword is not implemented");
    }
    return node->kind == VALUE_MAP || node->kind == VALUE_BOOLEAN || type_named(packed_text(node));
}

/* Returns whether the value has the shape. */
static bool audit_value(const Audit *audit, Shape shape, const Packed *value, const char *path)
{
    const char *text = packed_text(value);
    double number;
    switch (shape) {
    case SHAPE_ANY:
        return true;
    case SHAPE_TEXT:
        return text != NULL;
    case SHAPE_BOOLEAN:
        return value->kind == VALUE_BOOLEAN;
    case SHAPE_NUMBER:
        return text && type_number(text, &number);
    case SHAPE_BOUND:
        return value->kind == VALUE_BOOLEAN || (text && type_number(text, &number));
    case SHAPE_LIST:
        return value->kind == VALUE_LIST;
    case SHAPE_MAP:
        return value->kind == VALUE_MAP;
    case SHAPE_TYPES:
        return names_types(value);
    case SHAPE_PATTERN:
        return text && pattern_is_valid(audit->patterns, text);
    case SHAPE_FORMAT:
        if (text)
            map_set_text(audit->arena, audit->formats, text, path);
        return text != NULL;
    case SHAPE_REFERENCE:
        return schema_resolve(audit->arena, (Schema){.root = audit->root}, text).node != NULL;
    case SHAPE_SCHEMA:
        return audit_schema(audit, value, path);
    case SHAPE_RULE:
        return audit_rule(audit, value, path);
    default:
        return audit_children(audit, shape, value, path);
    }
}

/* Audits each form that a dated value takes. */
static void audit_forms(const Audit *audit, Shape shape, const Packed *value, const char *path)
{
    const Packed *forms = packed_get(value, "one");
    const Packed *stand_in = packed_get(value, "is");
    for (size_t i = 0; i < packed_items(forms); i++)
        audit_forms(audit, shape, packed_item(forms, i), path);
    if (!packed_is(forms, VALUE_LIST) &&
        !audit_value(audit, shape, stand_in ? stand_in : value, path))
        add_fault(audit, path, "this value cannot stand here");
}

Value *audit_faults(Arena *arena, const Packed *root, Value *formats)
{
    Audit audit = {arena, root, patterns_new(arena), value_list(arena), formats};
    audit_forms(&audit, SHAPE_SCHEMA, root, "#");
    return audit.faults;
}
