#include "unit.h"

#include "base/embedded.h"
#include "base/text.h"
#include "host/host.h"
#include "schema/advice.h"
#include "schema/audit.h"
#include "spec/fields.h"

typedef struct Listener {
    Validator validator;
    Schema top;
    Buffer heard;
} Listener;

static bool has_format(void *owner, const char *format, Value *text)
{
    (void)owner;
    return text_starts_with(text->text, format);
}

static void hear_advice(Listener *listener, const Problem *problem)
{
    const char *meant = advice_meant(&arena, problem);
    const char *belongs = advice_belongs(&listener->validator, listener->top, problem);
    if (meant)
        buffer_printf(&listener->heard, " meant %s", meant);
    if (belongs)
        buffer_printf(&listener->heard, " belongs %s", belongs);
    if (advice_unwrap(problem))
        buffer_puts(&listener->heard, " unwrap");
    if (advice_other_versions(problem))
        buffer_puts(&listener->heard, " dated");
}

static void hear(void *owner, const Problem *problem)
{
    Listener *listener = owner;
    buffer_printf(&listener->heard, "%s%s@%s", listener->heard.length ? ", " : "", problem->kind,
                  field_path(&arena, problem->field));
    if (text_equal(problem->kind, "unknown-key"))
        hear_advice(listener, problem);
}

static Schema schema_of(const char *text)
{
    const Packed *root = pack(parse(text));
    assert_int_equal(audit_faults(&arena, root, value_map(&arena))->count, 0);
    return (Schema){root, root, value_string(&arena, "1.10.2")};
}

static const char *problems(Validator options, const char *schema, const char *value)
{
    Listener listener = {options, schema_of(schema), {.arena = &arena}};
    listener.validator.arena = &arena;
    listener.validator.has_format = has_format;
    listener.validator.report = hear;
    listener.validator.owner = &listener;
    validate(&listener.validator, listener.top, parse(value));
    return buffer_text(&listener.heard);
}

#define FINDS(wanted, schema, value, ...) \
    assert_string_equal(problems((Validator){__VA_ARGS__}, schema, value), wanted)

TEST(scalars_are_read_as_their_consumer_reads_them)
{
    const char *schema = "properties: {a: string, b: integer, c: boolean, d: number}";
    FINDS("type@a, type@b, type@c", schema, "{a: 1.5, b: '1', c: 'true', d: 1}",
          .scalars = SCALARS_EXACT);
    FINDS("type@b, type@c", schema, "{a: 1.5, b: '1', c: 'true', d: 1}", .scalars = SCALARS_TEXT);
    FINDS("", schema, "{a: 1.5, b: '1', c: 'true', d: 1}", .scalars = SCALARS_ANY);
    FINDS("", schema, "{a: yes, b: 0o644, c: yes, d: 1_000.5}", .scalars = SCALARS_EXACT);
    FINDS("", "items: {format: x}", "[7, true]", .scalars = SCALARS_EXACT);
    FINDS("format@1, format@2", "items: {format: x}", "[7, true]", .scalars = SCALARS_TEXT);
    FINDS("maximum@2", "items: {maximum: 420}", "[0644, 644]", .scalars = SCALARS_EXACT);
    FINDS("type@3", "items: {x-kubernetes-int-or-string: true}", "[1, a, []]",
          .scalars = SCALARS_EXACT);
    FINDS("exclusiveMinimum@1", "items: {minimum: 0, exclusiveMinimum: true}", "[0, 1]",
          .scalars = SCALARS_EXACT);
}

TEST(a_null_is_no_value_unless_nulls_are_typed)
{
    const char *schema =
        "{required: [a], properties: {a: string, b: {type: string, nullable: true}}}";
    FINDS("required@a", schema, "{a: null, b: null}", .scalars = SCALARS_EXACT);
    FINDS("type@a", schema, "{a: null, b: null}", .typed_nulls = true);
}

TEST(a_patch_need_not_be_whole_but_conditions_see_it_as_it_is)
{
    const char *schema = "{required: [c], oneOf: [{required: [a]}, {required: [b]}],"
                         " x-refuses: [{when: {required: [a, d]}, message: m}]}";
    FINDS("", schema, "{a: 1}", .partial = true);
    FINDS("oneOf@, refused@", schema, "{a: 1, b: 1, d: 1}", .partial = true);
}

TEST(what_cannot_be_known_is_neither_passed_nor_refused)
{
    const char *schema = "{properties: {a: integer, b: string, c: {x-unchecked: why}},"
                         " x-refuses: [{when: {properties: {a: {const: 1}}}, message: m}],"
                         " not: {properties: {a: {const: 1}}}}";
    FINDS("unknowable@a, unchecked@c", schema, "{a: '{{ n }}', b: '${HOME}', c: [1]}",
          .scalars = SCALARS_EXACT);
    FINDS("not@, refused@", schema, "{a: 1, c: []}", .scalars = SCALARS_EXACT);
}

TEST(the_nearest_alternative_explains_the_fault)
{
    const char *schema = "items: {anyOf: [integer, {type: string, format: x}, {type: object,"
                         " required: [a]}]}";
    FINDS("format@2, required@3.a, type@4", schema, "[xy, z, {}, [], 1]", .scalars = SCALARS_EXACT);
    FINDS("anyOf@", "anyOf: [{required: [a]}, {required: [b]}]", "{}", .scalars = SCALARS_EXACT);
}

TEST(an_unknown_key_is_told_its_name_its_place_or_its_versions)
{
    const char *schema =
        "{type: object, properties: {replicas: integer, old: {is: string, until: 1.9},"
        " free: {type: object, properties: {}, x-kubernetes-preserve-unknown-fields: true},"
        " relay: {$ref: '#/$defs/pod'}, ui: {$ref: '#/$defs/pod'},"
        " pools: {items: {type: object, properties: {nat: {properties: {mode: string}}}}}},"
        " $defs: {pod: {type: object, properties: {image: string}}}}";
    FINDS("unknown-key@replica meant replicas", schema, "{replica: 1, free: {a: 1}}",
          .closed = true);
    FINDS("unknown-key@ui.replicas belongs replicas", schema, "ui: {replicas: 1}", .closed = true);
    FINDS("unknown-key@ui.replicas", schema, "ui: {replicas: [1]}", .closed = true);
    FINDS("unknown-key@mode belongs pools.*.nat.mode", schema, "mode: a", .closed = true);
    FINDS("unknown-key@pools.2.mode belongs pools.2.nat.mode", schema, "pools: [{}, {mode: a}]",
          .closed = true);
    FINDS("unknown-key@image", schema, "image: a", .closed = true);
    FINDS("unknown-key@chart unwrap", schema, "chart: {ui: {}}", .closed = true);
    FINDS("unknown-key@old dated", schema, "old: a", .closed = true);
    FINDS("", schema, "old: a", .closed = false);
}

TEST(any_part_of_a_schema_may_be_dated)
{
    const char *schema = "{required: [{is: z, since: 1.11}], properties: {since: integer,"
                         " a: {one: [{is: string, until: 1.9}, {is: integer, since: 1.10}]},"
                         " b: {enum: [{is: x, until: 1.10}, {is: w, until: 1.10.1}]},"
                         " c: {maximum: {one: [{is: 1, since: 2.0}, 5]}}}}";
    FINDS("", schema, "{a: 1, b: x, c: 5, since: 1}", .scalars = SCALARS_EXACT);
    FINDS("type@a, enum@b, maximum@c, type@since", schema, "{a: t, b: w, c: 6, since: t}",
          .scalars = SCALARS_EXACT);
}

TEST(a_schema_without_end_leaves_the_value_unchecked)
{
    FINDS("unchecked@", "anyOf: [{$ref: '#'}, {$ref: '#'}]", "a: 1", .scalars = SCALARS_EXACT);
    FINDS("unchecked@1", "items: {pattern: '^(a+)+$'}", "[aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab]",
          .scalars = SCALARS_EXACT);
}

TEST(the_audit_refuses_what_is_not_implemented)
{
    static const char *const wrong[] = {
        "prefixItems: []",
        "Type: string",
        "type: text",
        "pattern: '('",
        "$ref: '#/none'",
        "minimum: low",
        "required: a",
        "items: [string]",
        "properties: {a: {one: [{is: strng}]}}",
        "x-refuses: [{at: a}]",
        "patternProperties: {'[': true}",
    };
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(audit_faults(&arena, pack(parse(wrong[i])), value_map(&arena))->count, 1);
}

TEST(each_embedded_schema_passes_the_audit_and_names_only_known_formats)
{
    Value *formats = value_map(&arena);
    for (const EmbeddedFile *file = EMBEDDED_FILES; file < EMBEDDED_FILES + EMBEDDED_COUNT;
         file++) {
        if (!text_starts_with(file->path, "schemas/") || !strstr(file->path, ".schema."))
            continue;
        const Value *faults = audit_faults(&arena, packed_embedded(file->path), formats);
        if (faults->count)
            fail_msg("%s%s", file->path, faults->items[0]->text);
    }
    assert_non_null(map_get(formats, "address"));
    Host host = {0};
    for (size_t i = 0; i < formats->count; i++) {
        const char *name = formats->entries[i].key->text;
        Value *request = parse(arena_format(&arena, "{format: %s, text: a}", name));
        if (!host_call(&host, &context, "core.syntax", "check", request))
            fail_msg("no format `%s`, which %s names", name, map_text(formats, name));
    }
    host_close(&host);
}

static const char *spec_finding(const char *schema, Value *spec)
{
    Host host = {0};
    context.diagnostics = NULL;
    fields_check(&context, &host, schema_of(schema), spec, SPEC_WHOLE);
    host_close(&host);
    assert_true(!context.diagnostics || !context.diagnostics->next);
    return context.diagnostics ? context.diagnostics->message : "";
}

TEST(the_specs_schema_can_use_every_keyword)
{
    const char *schema = "{required: [a], properties: {a: {type: string, pattern: '^\\d+$'},"
                         " b: {type: integer, minimum: 1}, c: {anyOf: [array, object]},"
                         " d: {anyOf: [{type: string, format: address}, boolean]}}}";
    static const char *const cases[][2] = {
        {"{}", "`a` is required"},
        {"a: x", "`a` must match `^\\d+$`"},
        {"{a: 1, b: 0}", "`b` must be at least 1"},
        {"{a: 1, c: x}", "`c` must be a map or a list"},
        {"{a: 1, d: x}", "`x` is not a valid IPv4 address"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(spec_finding(schema, parse(cases[i][0])), cases[i][1]);
    Value *spec = parse("{a: 1, b: '2', c: null, d: yes}");
    assert_string_equal(spec_finding(schema, spec), "");
    fields_prune(&arena, spec);
    assert_string_equal(as_yaml(spec, YAML_STYLE_CONCISE), "a: \"1\"\nb: 2\nd: true\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(scalars_are_read_as_their_consumer_reads_them),
        CASE(a_null_is_no_value_unless_nulls_are_typed),
        CASE(a_patch_need_not_be_whole_but_conditions_see_it_as_it_is),
        CASE(what_cannot_be_known_is_neither_passed_nor_refused),
        CASE(the_nearest_alternative_explains_the_fault),
        CASE(an_unknown_key_is_told_its_name_its_place_or_its_versions),
        CASE(any_part_of_a_schema_may_be_dated),
        CASE(a_schema_without_end_leaves_the_value_unchecked),
        CASE(the_audit_refuses_what_is_not_implemented),
        CASE(each_embedded_schema_passes_the_audit_and_names_only_known_formats),
        CASE(the_specs_schema_can_use_every_keyword),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
