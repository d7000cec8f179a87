#include "unit.h"

#include "base/text.h"
#include "host/convert.h"
#include "host/host.h"
#include "report/render.h"

#include <lauxlib.h>
#include <stdlib.h>

static Value *call(const char *module, const char *function, const char *request)
{
    Host host = {0};
    Value *response = host_call(&host, &context, module, function, parse(request));
    host_close(&host);
    return response;
}

TEST(data_crosses_both_ways_with_its_types_and_in_key_order)
{
    Value *copy = call("core.data", "copy", "{z: [], y: {}, a: [0644, '1', 1, true, null]}");
    assert_string_equal(as_yaml(copy, YAML_STYLE_CONCISE),
                        "a: [0644, \"1\", 1, true, null]\n\"y\": {}\nz: []\n");
}

TEST(dated_data_gives_one_version)
{
    Value *tree = parse(
        "{a: {since: 1.9, until: 1.10, b: 1}, c: {since: 1.10.4}, d: [1, {is: 2, until: 1.9}],"
        " e: {one: [{is: 3, until: 1.9}, {is: 4, since: 1.10}]}, until: text}");
    const Value *ways[] = {parse("{1.9: -1, 1.10: 0, 1.10.4: 1}"), parse("v1.10.3+k3s7")};
    lua_State *lua = luaL_newstate();
    convert_open(lua);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        assert_true(convert_push_packed(lua, pack(tree), ways[i]));
        assert_string_equal(as_yaml(convert_pull(lua, -1, &arena), YAML_STYLE_CONCISE),
                            "a: {b: 1}\nd: [1]\ne: 4\nuntil: text\n");
    }
    lua_close(lua);
}

TEST(a_finding_gets_the_span_of_its_path)
{
    call("core.syntax", "check", "format: address\ntext:   10.0.0.300");
    assert_string_equal(context.diagnostics->code, "bad-address");
    assert_int_equal(context.diagnostics->labels[0].span.line, 2);
    assert_int_equal(context.diagnostics->labels[0].span.column, 9);
}

TEST(a_lua_error_is_reported_as_our_own_fault)
{
    assert_null(call("core.syntax", "check", "{format: no-such-format, text: a}"));
    assert_string_equal(context.diagnostics->code, "internal-error");
    const char *message = context.diagnostics->message;
    assert_true(text_starts_with(message, "lua/core/syntax.lua:"));
    assert_in_range(strtol(strchr(message, ':') + 1, NULL, 10), 1, 1000);
    assert_true(context.io_failed);
}

TEST(colour_marks_the_severity_and_only_when_asked)
{
    const Diagnostic *error = diag_error(&context, "code", (Span){0}, "message");
    assert_non_null(strstr(render_diagnostic(&arena, error, true), "\033[1;31merror[code]\033[0m"));
    assert_null(strchr(render_diagnostic(&arena, error, false), '\033'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(data_crosses_both_ways_with_its_types_and_in_key_order),
        CASE(dated_data_gives_one_version),
        CASE(a_finding_gets_the_span_of_its_path),
        CASE(a_lua_error_is_reported_as_our_own_fault),
        CASE(colour_marks_the_severity_and_only_when_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
