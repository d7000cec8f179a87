#include "spec/fields.h"

#include "base/text.h"
#include "read/source.h"
#include "schema/advice.h"

enum { MOST_CHOICES_LISTED = 12 };

typedef struct Checker {
    Context *context;
    Host *host;
    Validator *validator;
    Schema top;
    SpecKind kind;
    Value *files;
    Value *accepted; /* by format, the last text that had it: the nodes of a range share most */
} Checker;

static const char *name_of(Arena *arena, const Field *field)
{
    if (!field->parent)
        return "the file";
    return field->key ? arena_format(arena, "`%s`", field->key->text)
                      : arena_format(arena, "an item of %s", name_of(arena, field->parent));
}

/* A collection is best shown by its key. */
static Span span_of(const Problem *problem)
{
    const Value *key = problem->field->key;
    return key && !value_is_scalar(problem->value) ? key->span : problem->value->span;
}

static const char *help_to_choose(Arena *arena, const Problem *problem, const char *meant)
{
    if (meant)
        return arena_format(arena, "did you mean `%s`?", meant);
    const Value *choices = advice_choices(arena, problem);
    if (choices->count > MOST_CHOICES_LISTED)
        return "`cozyc explain spec` lists the fields";
    Buffer all = {.arena = arena};
    for (size_t i = 0; i < choices->count; i++)
        buffer_printf(&all, "%s`%s`", i ? ", " : "", choices->items[i]->text);
    return arena_format(arena, "use one of %s", buffer_text(&all));
}

static const char *help_by_example(Arena *arena, const Problem *problem)
{
    const char *example = packed_text(schema_keyword(arena, problem->schema, "x-example"));
    const Value *key = problem->field->key;
    if (!example)
        return NULL;
    return key ? arena_format(arena, "write it as in `%s: %s`", key->text, example)
               : arena_format(arena, "write it as in `%s`", example);
}

static void call_format(Host *host, Context *context, const char *format, Value *text)
{
    Value *request = value_map(context->arena);
    map_set_text(context->arena, request, "format", format);
    map_set(context->arena, request, "text", text);
    host_call(host, context, "core.syntax", "check", request);
}

static bool has_format(void *owner, const char *format, Value *text)
{
    const Checker *checker = owner;
    if (text_equal(map_text(checker->accepted, format), text->text))
        return true;
    if (text_equal(text->text, VALUE_PLACEHOLDER))
        return false;
    Context unheard = {.arena = checker->context->arena};
    call_format(checker->host, &unheard, format, text);
    if (unheard.error_count == 0)
        map_set_text(unheard.arena, checker->accepted, format, text->text);
    return unheard.error_count == 0;
}

/* Stands for a field that was misspelt or left out, so that nothing reports it again. */
static void put_unknown(Arena *arena, Value *map, const char *key)
{
    Value *unknown = value_string(arena, "");
    unknown->invalid = true;
    map_set(arena, map, key, unknown);
}

static void report_unknown_field(const Checker *checker, const Problem *problem)
{
    Context *context = checker->context;
    const Value *key = problem->field->key;
    Value *value = map_get(problem->value, key->text);
    const char *meant = advice_meant(context->arena, problem);
    if (!value->invalid) {
        const char *home = meant ? NULL : advice_belongs(checker->validator, checker->top, problem);
        Diagnostic *error =
            diag_error(context, "unknown-field", key->span, "unknown field `%s`", key->text);
        error->help = home ? arena_format(context->arena, "it belongs at `%s`", home)
                           : help_to_choose(context->arena, problem, meant);
        error->fix = source_fix(context->arena, key->span, key->text,
                                advice_replacement(context->arena, problem), false);
    }
    value->invalid = true;
    if (meant && !map_get(problem->value, meant))
        put_unknown(context->arena, problem->value, meant);
}

static void report_missing_field(Context *context, const Problem *problem)
{
    Arena *arena = context->arena;
    const char *name = problem->field->key->text;
    const Value *section = problem->field->parent->key;
    Diagnostic *error =
        diag_error(context, "missing-field", section ? section->span : problem->value->span,
                   "`%s` is required", field_path(arena, problem->field));
    error->subject = value_text(section);
    const char *example =
        packed_text(schema_keyword(arena, schema_property(problem->schema, name), "x-example"));
    error->help = example ? arena_format(arena, "add it, as in `%s: %s`", name, example) : "add it";
    if (problem->expected)
        error->note = arena_format(arena, "`%s` needs it", packed_text(problem->expected));
    put_unknown(arena, problem->value, name);
}

static void report_type(Context *context, const Problem *problem)
{
    static const char *const nouns[] = {
        [TYPE_OBJECT] = "a map",          [TYPE_ARRAY] = "a list",
        [TYPE_BOOLEAN] = "true or false", [TYPE_INTEGER] = "a whole number",
        [TYPE_NUMBER] = "a number",       [TYPE_STRING] = "text",
    };
    Arena *arena = context->arena;
    const Value *value = problem->value;
    Buffer expected = {.arena = arena};
    for (Type type = TYPE_OBJECT; type <= TYPE_STRING; type++) {
        if (problem->types & TYPE_BIT(type))
            buffer_printf(&expected, "%s%s", expected.length ? " or " : "", nouns[type]);
    }
    Diagnostic *error = diag_error(context, "wrong-type", span_of(problem), "%s must be %s",
                                   name_of(arena, problem->field), buffer_text(&expected));
    error->help = help_by_example(arena, problem);
    bool keyed = problem->field->key != NULL;
    if (keyed && value_is_scalar(value) && (problem->types & TYPE_BIT(TYPE_ARRAY))) {
        error->help = "put it in brackets, even if it is the only item";
        if (text_made_of(value->text, TEXT_LETTERS TEXT_DIGITS "._/=:-"))
            error->fix = source_fix(arena, value->span, value->text,
                                    arena_format(arena, "[%s]", value->text), true);
    } else if (!(keyed && error->help) && value_is(value, VALUE_MAP) && value->count == 1 &&
               problem->types == TYPE_BIT(TYPE_STRING)) {
        error->help = "remove the space after the colon, or quote the text";
    }
}

static void report_unanswered(Context *context, const Problem *problem)
{
    Diagnostic *error =
        diag_error(context, "unanswered", problem->value->span, "`%s` is still to be filled in",
                   field_path(context->arena, problem->field));
    error->note = "the files that it was imported from do not give it; see the top of the spec";
    error->help = help_by_example(context->arena, problem);
}

static void report_choice(Context *context, const Problem *problem)
{
    Arena *arena = context->arena;
    const char *text = value_text(problem->value);
    Diagnostic *error = diag_error(context, "unknown-value", span_of(problem), "%s cannot be `%s`",
                                   name_of(arena, problem->field), text ? text : "this");
    error->help = help_to_choose(arena, problem, advice_meant(arena, problem));
    if (text)
        error->fix =
            source_fix(arena, span_of(problem), text, advice_replacement(arena, problem), false);
}

static void report_refusal(Context *context, const Problem *problem)
{
    const char *code = packed_text(packed_get(problem->expected, "code"));
    diag_error(context, code ? code : "unknown-value", span_of(problem), "%s",
               packed_text(packed_get(problem->expected, "message")))
        ->help = packed_text(packed_get(problem->expected, "help"));
}

static void report_demand(Context *context, const Problem *problem)
{
    static const struct Demand {
        const char *kind, *code, *before, *after;
    } demands[] = {
        {"minimum", "out-of-range", "be at least ", ""},
        {"maximum", "out-of-range", "be at most ", ""},
        {"exclusiveMinimum", "out-of-range", "be more than ", ""},
        {"exclusiveMaximum", "out-of-range", "be less than ", ""},
        {"multipleOf", "out-of-range", "be a multiple of ", ""},
        {"minItems", "out-of-range", "have ", " or more items"},
        {"maxItems", "out-of-range", "have no more than ", " items"},
        {"minProperties", "out-of-range", "have ", " or more entries"},
        {"maxProperties", "out-of-range", "have no more than ", " entries"},
        {"minLength", "bad-text", "have ", " or more characters"},
        {"maxLength", "bad-text", "have no more than ", " characters"},
        {"pattern", "bad-text", "match `", "`"},
        {"const", "unknown-value", "be `", "`"},
        {"uniqueItems", "unknown-value", "not repeat another", NULL},
        {NULL, "unknown-value", "have one of the forms that `cozyc explain` shows", NULL},
    };
    Arena *arena = context->arena;
    const struct Demand *demand = demands;
    while (demand->kind && !text_equal(demand->kind, problem->kind))
        demand++;
    const char *name = name_of(arena, problem->field);
    const char *bound = packed_text(problem->expected);
    const char *least = packed_text(schema_get(problem->schema, "minimum"));
    const char *most = packed_text(schema_get(problem->schema, "maximum"));
    if (least && most && text_among(problem->kind, "minimum maximum")) {
        diag_error(context, "out-of-range", span_of(problem), "%s must be from %s to %s", name,
                   least, most);
        return;
    }
    const char *phrase = demand->before;
    if (demand->after && bound)
        phrase = arena_format(arena, "%s%s%s", demand->before, bound, demand->after);
    diag_error(context, demand->code, span_of(problem), "%s must %s", name, phrase)->help =
        help_by_example(arena, problem);
}

static void note_file(const Checker *checker, const Problem *problem)
{
    Arena *arena = checker->context->arena;
    Value *file = value_map(arena);
    map_set_text(arena, file, "field", field_path(arena, problem->field));
    map_set(arena, file, "name", problem->value);
    map_set_text(arena, file, "as", packed_text(problem->expected));
    list_append(arena, checker->files, file);
}

static void report_fault(const Checker *checker, const Problem *problem)
{
    Context *context = checker->context;
    if (text_equal(value_text(problem->value), VALUE_PLACEHOLDER))
        report_unanswered(context, problem);
    else if (text_equal(problem->kind, "type"))
        report_type(context, problem);
    else if (text_equal(problem->kind, "enum"))
        report_choice(context, problem);
    else if (text_equal(problem->kind, "format"))
        call_format(checker->host, context, packed_text(problem->expected), problem->value);
    else if (text_equal(problem->kind, "refused"))
        report_refusal(context, problem);
    else
        report_demand(context, problem);
}

static bool is_fault(const Checker *checker, const Problem *problem)
{
    if (checker->kind == SPEC_STORED)
        return text_among(problem->kind, "type enum format anyOf false");
    return !text_equal(problem->kind, "unchecked");
}

static void report(void *owner, const Problem *problem)
{
    const Checker *checker = owner;
    Value *faulty = problem->field->in_key ? problem->field->key : problem->value;
    if (text_equal(problem->kind, "x-load")) {
        note_file(checker, problem);
    } else if (text_equal(problem->kind, "unknown-key")) {
        report_unknown_field(checker, problem);
    } else if (text_among(problem->kind, "required dependentRequired")) {
        report_missing_field(checker->context, problem);
    } else if (!faulty->invalid && is_fault(checker, problem)) {
        report_fault(checker, problem);
        faulty->invalid = true;
    }
}

Value *fields_check(Context *context, Host *host, Schema schema, Value *spec, SpecKind kind)
{
    Arena *arena = context->arena;
    Validator validator = {arena, SCALARS_SPEC, kind == SPEC_ABSTRACT, .has_format = has_format,
                           .report = report};
    Checker checker = {context,         host, &validator, schema, kind, value_list(arena),
                       value_map(arena)};
    validator.owner = &checker;
    validate(&validator, schema, spec);
    return checker.files;
}

static bool needs_pruning(const Value *value)
{
    bool found = value->invalid || value->unset;
    for (size_t i = 0; i < value_size(value) && !found; i++)
        found = needs_pruning(value->kind == VALUE_MAP ? value->entries[i].value : value->items[i]);
    return found;
}

/* Copies what it changes, since nodes share values and each must learn of its own gaps. */
static Value *prune(Arena *arena, Value *value, const Field *field, Value *unknown)
{
    if (!needs_pruning(value))
        return value;
    if (value->invalid) {
        const Field *whole = field->key || !field->parent ? field : field->parent;
        map_set(arena, unknown, field_path(arena, whole), value_boolean(arena, true));
    }
    if (value->invalid || value->unset)
        return NULL;
    Value *kept = value->kind == VALUE_MAP ? value_map(arena) : value_list(arena);
    kept->span = value->span;
    for (size_t i = 0; i < value->count; i++) {
        Value *key = value->kind == VALUE_MAP ? value->entries[i].key : NULL;
        Value *child = prune(arena, key ? value->entries[i].value : value->items[i],
                             &(Field){field, key, i + 1, false}, unknown);
        if (child && key)
            map_put(arena, kept, key, child);
        else if (child)
            list_append(arena, kept, child);
    }
    return kept;
}

Value *fields_prune(Arena *arena, Value *root)
{
    Value *unknown = value_map(arena);
    root->invalid = false;
    *root = *prune(arena, root, &(Field){0}, unknown);
    return unknown;
}
