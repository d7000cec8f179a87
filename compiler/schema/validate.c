#include "schema/validate.h"

#include "base/limits.h"
#include "base/text.h"
#include "value/dated.h"
#include "value/scalar.h"

#include <math.h>
#include <string.h>

/* One value being held against one schema. */
typedef struct Check {
    Validator *validator;
    Schema schema;
    Value *value;
    const Field *field;
} Check;

static void check_value(const Check *check);

const char *field_path(Arena *arena, const Field *field)
{
    if (!field->parent)
        return "";
    const char *above = field_path(arena, field->parent);
    const char *dot = field->parent->parent ? "." : "";
    return field->key ? arena_format(arena, "%s%s%s", above, dot, field->key->text)
                      : arena_format(arena, "%s%s%zu", above, dot, field->number);
}

static const Packed *keyword(const Check *check, const char *name)
{
    return schema_get(check->schema, name);
}

/* The same value, against a schema within this one. */
static Check against(const Check *check, const Packed *node)
{
    return (Check){check->validator, schema_child(check->schema, node), check->value, check->field};
}

static void check_below(const Check *check, Schema schema, Value *value, const Field *field)
{
    check_value(&(Check){check->validator, schema, value, field});
}

static void tell(const Check *check, Problem problem)
{
    problem.field = problem.field ? problem.field : check->field;
    problem.value = check->value;
    problem.schema = check->schema;
    if (!check->validator->trying)
        check->validator->report(check->validator->owner, &problem);
}

static void fail(const Check *check, Problem problem)
{
    check->validator->faults++;
    tell(check, problem);
}

static void fail_keyword(const Check *check, const char *name)
{
    fail(check, (Problem){.kind = name, .expected = keyword(check, name)});
}

static void doubt(const Check *check, const char *kind)
{
    check->validator->doubts++;
    tell(check, (Problem){.kind = kind});
}

typedef struct Trial {
    Verdict verdict;
    size_t faults;
} Trial;

/* A condition asks about the value as it stands, even if that is a patch. */
static Trial try_check(Check check, bool as_condition)
{
    Validator *validator = check.validator;
    Validator before = *validator;
    validator->trying = true;
    validator->partial &= !as_condition;
    check_value(&check);
    Trial trial = {VERDICT_NO, validator->faults - before.faults};
    if (trial.faults == 0)
        trial.verdict = validator->doubts > before.doubts ? VERDICT_MAYBE : VERDICT_YES;
    before.steps = validator->steps;
    before.patterns = validator->patterns;
    *validator = before;
    return trial;
}

/* An answer that is not sure leaves the enclosing schema in doubt too. */
static Verdict holds(Check condition)
{
    Verdict verdict = try_check(condition, true).verdict;
    condition.validator->doubts += verdict == VERDICT_MAYBE;
    return verdict;
}

static Verdict search(Validator *validator, const char *pattern, const char *text)
{
    if (!validator->patterns)
        validator->patterns = patterns_new(validator->arena);
    return pattern_search(validator->patterns, pattern, text);
}

/* A template or an encrypted value: something else decides what it is. */
static bool is_unknowable(const Validator *validator, const Value *value)
{
    if (validator->scalars == SCALARS_SPEC || value->kind != VALUE_STRING)
        return false;
    if (value->tag)
        return !text_equal(value->tag, "!unsafe");
    return strstr(value->text, "{{") || strstr(value->text, "{%") || strstr(value->text, "${");
}

static bool is_absent(const Validator *validator, const Value *value)
{
    return !value || (value->kind == VALUE_NULL && !value->invalid && !validator->typed_nulls);
}

/* Scalars */

static bool read_bound(const Check *check, const char *name, double *bound)
{
    const char *text = packed_text(keyword(check, name));
    return text && type_number(text, bound);
}

static void check_size(const Check *check, const char *least, const char *most, size_t size)
{
    double bound;
    bool may_grow = check->validator->partial && check->value->kind == VALUE_MAP;
    if (read_bound(check, least, &bound) && (double)size < bound && !may_grow)
        fail_keyword(check, least);
    if (read_bound(check, most, &bound) && (double)size > bound)
        fail_keyword(check, most);
}

/* `sign` is 1 for an upper bound, and -1 for a lower one. OpenAPI makes a bound exclusive by a
 * flag. */
static void check_bound(const Check *check, const char *name, const char *exclusive, double sign,
                        double number)
{
    double bound;
    if (read_bound(check, name, &bound)) {
        bool open = packed_is_true(keyword(check, exclusive));
        if (sign * number > sign * bound || (open && number == bound))
            fail(check, (Problem){open ? exclusive : name, .expected = keyword(check, name)});
    }
    if (read_bound(check, exclusive, &bound) && sign * number >= sign * bound)
        fail_keyword(check, exclusive);
}

static void check_number(const Check *check)
{
    double number = 0;
    double step;
    type_number(check->value->text, &number);
    check_bound(check, "minimum", "exclusiveMinimum", -1, number);
    check_bound(check, "maximum", "exclusiveMaximum", 1, number);
    if (read_bound(check, "multipleOf", &step) && step > 0 &&
        fabs(remainder(number, step)) > step * 1e-9)
        fail_keyword(check, "multipleOf");
}

static void check_format(const Check *check)
{
    const Validator *validator = check->validator;
    const char *format = packed_text(keyword(check, "format"));
    if (format && !validator->has_format(validator->owner, format, check->value))
        fail_keyword(check, "format");
}

static void check_text(const Check *check)
{
    const Value *text = check->value;
    check_size(check, "minLength", "maxLength", utf8_count(text->text, text->count));
    const char *pattern = packed_text(keyword(check, "pattern"));
    Verdict found = pattern ? search(check->validator, pattern, text->text) : VERDICT_YES;
    if (found == VERDICT_NO)
        fail_keyword(check, "pattern");
    else if (found == VERDICT_MAYBE)
        doubt(check, "unchecked");
    check_format(check);
}

static bool equals(const Check *check, const Packed *wanted)
{
    const Validator *validator = check->validator;
    return wanted &&
           type_equal(check->value, value_unpack(validator->arena, wanted), validator->scalars);
}

static void check_choices(const Check *check)
{
    const Packed *choices = keyword(check, "enum");
    bool found = false;
    for (size_t i = 0; i < packed_items(choices) && !found; i++)
        found = equals(check, dated_pick(packed_item(choices, i), check->schema.when));
    if (choices && !found)
        fail_keyword(check, "enum");
    if (keyword(check, "const") && !equals(check, keyword(check, "const")))
        fail_keyword(check, "const");
}

/* Lists */

static void check_unique(const Check *check)
{
    const Value *list = check->value;
    for (size_t i = 1; i < list->count && check->validator->steps < LIMIT_SCHEMA_STEPS; i++) {
        size_t same = 0;
        while (same < i && !type_equal(list->items[i], list->items[same], SCALARS_EXACT))
            same++;
        check->validator->steps += same;
        const Field field = {.parent = check->field, .number = i + 1};
        if (same < i)
            fail_keyword(&(Check){check->validator, check->schema, list->items[i], &field},
                         "uniqueItems");
    }
}

static void check_list(const Check *check)
{
    const Value *list = check->value;
    Schema items = schema_child(check->schema, keyword(check, "items"));
    Schema contains = schema_child(check->schema, keyword(check, "contains"));
    bool lacks = contains.node && !check->validator->partial;
    for (size_t i = 0; i < list->count; i++) {
        const Field field = {.parent = check->field, .number = i + 1};
        check_below(check, items, list->items[i], &field);
        if (lacks && !is_absent(check->validator, list->items[i]))
            lacks =
                holds((Check){check->validator, contains, list->items[i], &field}) == VERDICT_NO;
    }
    if (lacks)
        fail_keyword(check, "contains");
    check_size(check, "minItems", "maxItems", list->count);
    if (packed_is_true(keyword(check, "uniqueItems")))
        check_unique(check);
}

/* Maps */

static bool is_false(const Packed *node)
{
    return packed_is(node, VALUE_BOOLEAN) && !packed_is_true(node);
}

static bool is_closed(const Check *check)
{
    const Packed *others = keyword(check, "additionalProperties");
    if (others)
        return is_false(others);
    return check->validator->closed && keyword(check, "type") && keyword(check, "properties") &&
           !packed_is_true(keyword(check, "x-kubernetes-preserve-unknown-fields"));
}

/* Returns whether a pattern takes the key. The spec's only let editors accept `key+`. */
static bool check_by_patterns(const Check *check, Value *value, const Field *field)
{
    const Packed *patterns = keyword(check, "patternProperties");
    bool taken = false;
    for (size_t i = 0; i < packed_entries(patterns) && check->validator->scalars != SCALARS_SPEC;
         i++) {
        Verdict found = search(check->validator, packed_key(patterns, i), field->key->text);
        if (found == VERDICT_YES)
            check_below(check, schema_child(check->schema, packed_value(patterns, i)), value,
                        field);
        taken |= found != VERDICT_NO;
    }
    return taken;
}

static void check_entry(const Check *check, Entry entry)
{
    const Field field = {.parent = check->field, .key = entry.key};
    Value name = *entry.key;
    name.kind = VALUE_STRING;
    if (keyword(check, "propertyNames") && !is_absent(check->validator, entry.value)) {
        check_below(check, schema_child(check->schema, keyword(check, "propertyNames")), &name,
                    &(Field){.parent = check->field, .key = entry.key, .in_key = true});
    }
    Schema property = schema_property(check->schema, name.text);
    check_below(check, property, entry.value, &field);
    if (check_by_patterns(check, entry.value, &field) || property.node)
        return;
    if (!is_closed(check)) {
        check_below(check, schema_child(check->schema, keyword(check, "additionalProperties")),
                    entry.value, &field);
    } else if (is_unknowable(check->validator, &name)) {
        doubt(&(Check){check->validator, check->schema, &name, &field}, "unknowable");
    } else {
        fail(check, (Problem){.kind = "unknown-key", .field = &field});
    }
}

static void check_required(const Check *check, const char *kind, const Packed *names,
                           const Packed *cause)
{
    for (size_t i = 0; i < packed_items(names); i++) {
        const char *name = packed_text(dated_pick(packed_item(names, i), check->schema.when));
        if (name && is_absent(check->validator, map_get(check->value, name))) {
            const Field field = {check->field, .key = value_string(check->validator->arena, name)};
            fail(check, (Problem){kind, &field, .expected = cause});
        }
    }
}

static void check_map(const Check *check)
{
    /* Whoever is told of a problem may add entries, and those are not to be checked. */
    size_t count = check->value->count;
    for (size_t i = 0; i < count; i++)
        check_entry(check, check->value->entries[i]);
    check_size(check, "minProperties", "maxProperties", count);
    if (check->validator->partial)
        return;
    check_required(check, "required", keyword(check, "required"), NULL);
    check_required(check, "required", keyword(check, "x-required"), NULL);
    const Packed *dependents = keyword(check, "dependentRequired");
    for (size_t i = 0; i < packed_entries(dependents); i++) {
        if (!is_absent(check->validator, map_get(check->value, packed_key(dependents, i)))) {
            check_required(check, "dependentRequired",
                           dated_pick(packed_value(dependents, i), check->schema.when),
                           packed_item(dependents, 2 * i));
        }
    }
}

/* Schemas that combine others */

static TypeSet types_through_references(const Check *check)
{
    Scalars scalars = check->validator->scalars;
    Schema typed = schema_holding(check->validator->arena, check->schema, "type");
    return schema_types(typed.node ? typed : check->schema, scalars);
}

/* Goes on with the branch that fits. If none does, the one that comes nearest explains why. */
static void check_alternatives(const Check *check, const char *name)
{
    const Packed *branches = keyword(check, name);
    Check nearest = {0};
    Trial best = {VERDICT_NO, SIZE_MAX};
    bool tied = false;
    TypeSet types = 0;
    for (size_t i = 0; i < packed_items(branches) && best.verdict != VERDICT_YES; i++) {
        Check branch = against(check, packed_item(branches, i));
        TypeSet own = branch.schema.node ? types_through_references(&branch) : 0;
        types |= own;
        if (type_taken(check->value, own, check->validator->scalars) == TYPE_NONE)
            continue;
        Trial trial = try_check(branch, false);
        tied |= trial.faults == best.faults;
        if (trial.faults < best.faults || trial.verdict > best.verdict) {
            nearest = branch;
            best = trial;
            tied = false;
        }
    }
    if (!nearest.validator && types) {
        fail(check, (Problem){.kind = "type", .types = types});
    } else if (best.verdict == VERDICT_NO && tied) {
        fail(check, (Problem){.kind = "anyOf", .expected = branches});
    } else if (nearest.validator && check->validator->trying) {
        check->validator->faults += best.faults;
        check->validator->doubts += best.verdict == VERDICT_MAYBE;
    } else if (nearest.validator) {
        check_value(&nearest);
    }
}

static void check_only_one(const Check *check)
{
    const Packed *branches = keyword(check, "oneOf");
    size_t fitting = 0;
    for (size_t i = 0; i < packed_items(branches); i++) {
        Check branch = against(check, packed_item(branches, i));
        fitting += branch.schema.node && holds(branch) == VERDICT_YES;
    }
    if (fitting > 1)
        fail_keyword(check, "oneOf");
    else
        check_alternatives(check, "oneOf");
}

static void check_refusals(const Check *check)
{
    const Packed *rules = keyword(check, "x-refuses");
    for (size_t i = 0; i < packed_items(rules); i++) {
        const Packed *rule = dated_pick(packed_item(rules, i), check->schema.when);
        if (rule && holds(against(check, packed_get(rule, "when"))) == VERDICT_YES)
            fail(check, (Problem){.kind = "refused", .expected = rule});
    }
}

static void check_combined(const Check *check)
{
    const Packed *all = keyword(check, "allOf");
    for (size_t i = 0; i < packed_items(all); i++) {
        Check part = against(check, packed_item(all, i));
        check_value(&part);
    }
    check_alternatives(check, "anyOf");
    check_only_one(check);
    Check excluded = against(check, keyword(check, "not"));
    if (excluded.schema.node && holds(excluded) == VERDICT_YES)
        fail_keyword(check, "not");
    Check condition = against(check, keyword(check, "if"));
    Verdict verdict = condition.schema.node ? holds(condition) : VERDICT_MAYBE;
    if (verdict != VERDICT_MAYBE) {
        Check consequence =
            against(check, keyword(check, verdict == VERDICT_YES ? "then" : "else"));
        check_value(&consequence);
    }
    check_refusals(check);
}

/* Any value */

/* Whether the schema asks no more than that the value be text, as any template is. */
static bool takes_any_text(const Check *check)
{
    static const char *const narrowing[] = {"enum",      "const", "pattern",  "format",
                                            "maxLength", "if",    "allOf",    "anyOf",
                                            "oneOf",     "not",   "x-refuses"};
    for (size_t i = 0; i < COUNT_OF(narrowing); i++) {
        if (schema_keyword(check->validator->arena, check->schema, narrowing[i]))
            return false;
    }
    return types_through_references(check) & TYPE_BIT(TYPE_STRING);
}

static void give_type(Value *value, Type type)
{
    bool truth;
    if (type == TYPE_BOOLEAN && scalar_truth(value->text, &truth)) {
        value->kind = VALUE_BOOLEAN;
        value->text = truth ? "true" : "false";
        value->count = (uint32_t)strlen(value->text);
    } else if (type == TYPE_INTEGER || type == TYPE_STRING) {
        value->kind = type == TYPE_STRING ? VALUE_STRING : VALUE_INTEGER;
    }
}

/* A section that is left empty still lacks its fields. Other nulls mean "not given". */
static void settle_null(const Check *check)
{
    Arena *arena = check->validator->arena;
    Value *value = check->value;
    if (value_is_empty(value) && check->field->key &&
        schema_keyword(arena, check->schema, "x-required"))
        *value = (Value){.kind = VALUE_MAP, .span = value->span};
    else if (types_through_references(check) != ALL_TYPES || keyword(check, "anyOf"))
        value->unset = true;
}

/* A reader that takes any scalar for text holds each to its rules for text. */
static TypeSet types_wanted(const Check *check)
{
    TypeSet types = schema_types(check->schema, check->validator->scalars);
    bool as_text = types == ALL_TYPES && check->validator->scalars != SCALARS_EXACT &&
                   value_text(check->value) &&
                   (keyword(check, "pattern") || keyword(check, "format"));
    return as_text ? TYPE_BIT(TYPE_STRING) : types;
}

static void check_own_keywords(const Check *check)
{
    const Validator *validator = check->validator;
    Value *value = check->value;
    TypeSet types = types_wanted(check);
    Type type = type_taken(value, types, validator->scalars);
    if (type == TYPE_NONE) {
        fail(check, (Problem){.kind = "type", .types = types});
        return;
    }
    if (validator->scalars == SCALARS_SPEC && !validator->trying && types != ALL_TYPES)
        give_type(value, type);
    check_choices(check);
    if (type == TYPE_OBJECT)
        check_map(check);
    else if (type == TYPE_ARRAY)
        check_list(check);
    else if (type == TYPE_STRING)
        check_text(check);
    else if (type == TYPE_INTEGER || type == TYPE_NUMBER)
        check_number(check);
    if (types == TYPE_BIT(TYPE_INTEGER))
        check_format(check);
    check_combined(check);
    if (keyword(check, "x-load"))
        tell(check, (Problem){.kind = "x-load", .expected = keyword(check, "x-load")});
    if (keyword(check, "x-unchecked") && value->count)
        tell(check, (Problem){.kind = "unchecked", .expected = keyword(check, "x-unchecked")});
}

static void check_value(const Check *check)
{
    Validator *validator = check->validator;
    Value *value = check->value;
    if (!check->schema.node)
        return;
    if (value->invalid && value_is_scalar(value)) {
        validator->doubts++;
        return;
    }
    if (value->kind == VALUE_NULL && validator->scalars == SCALARS_SPEC && !validator->trying)
        settle_null(check);
    if (is_absent(validator, value))
        return;
    if (is_false(check->schema.node)) {
        fail(check, (Problem){.kind = "false"});
    } else if (is_unknowable(validator, value)) {
        if (!takes_any_text(check))
            doubt(check, "unknowable");
    } else if (validator->depth == LIMIT_SCHEMA_DEPTH || ++validator->steps > LIMIT_SCHEMA_STEPS) {
        validator->steps = LIMIT_SCHEMA_STEPS + 1;
        validator->doubts++;
    } else {
        validator->depth++;
        check_below(check, schema_target(validator->arena, check->schema), value, check->field);
        check_own_keywords(check);
        validator->depth--;
    }
}

void validate(Validator *validator, Schema schema, Value *value)
{
    const Check check = {validator, schema, value, &(Field){0}};
    check_value(&check);
    if (validator->steps > LIMIT_SCHEMA_STEPS)
        doubt(&check, "unchecked");
}

Verdict validate_try(Validator *validator, Schema schema, Value *value)
{
    return try_check((Check){validator, schema, value, &(Field){0}}, false).verdict;
}
