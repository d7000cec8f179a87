#include "unit.h"

#include "emit/diff.h"
#include "emit/escape.h"
#include "emit/json.h"
#include "emit/template.h"

static const char *awkward_text(void)
{
    static const char *const pieces[] = {"a",  " ",  "\n",  "'", "\"", "\\", ": ", " #", "- ", "é",
                                         "\t", "no", "1.0", "~", "{",  "&",  "*",  "\r", ",",  "0"};
    Buffer text = {.arena = &arena};
    for (size_t count = draw(5); count > 0; count--)
        buffer_puts(&text, pieces[draw(COUNT_OF(pieces))]);
    return buffer_text(&text);
}

TEST(any_string_comes_back_from_yaml_and_json)
{
    for (int round = 0; round < 3000; round++) {
        const char *text = awkward_text();
        Value *map = value_map(&arena);
        map_set(&arena, map, "outer", value_map(&arena));
        map_set_text(&arena, map_get(map, "outer"), text, text);
        Buffer json = {.arena = &arena};
        emit_json(&json, map);
        const char *forms[] = {as_yaml(map, YAML_STYLE_DEFENSIVE), as_yaml(map, YAML_STYLE_CONCISE),
                               json.bytes};
        for (size_t i = 0; i < COUNT_OF(forms); i++) {
            const Value *back = map_get(map_get(parse(forms[i]), "outer"), text);
            assert_true(value_is(back, VALUE_STRING));
            assert_string_equal(back->text, text);
        }
    }
}

static const char *escaped(const char *language, const char *text)
{
    Buffer out = {.arena = &arena};
    escape_for(language)(&out, text);
    return buffer_text(&out);
}

TEST(each_language_has_its_own_escapes)
{
    assert_string_equal(escaped("sh", "it's $(x)"), "'it'\\''s $(x)'");
    assert_string_equal(escaped("sh", "a\nEND\nb"), "'a\n''END\nb'");
    assert_string_equal(escaped("sh", ""), "''");
    assert_string_equal(escaped("sh", "a=b"), "'a=b'");
    assert_string_equal(escaped("md", "a|<b>\n`c`"), "a\\|\\<b\\> \\`c\\`");
    assert_string_equal(escaped("dot", "a\"\\"), "a\\\"\\\\");
    assert_string_equal(escaped("mmd", "a\"<"), "a#34;#60;");
    assert_string_equal(escaped("make", "a b$#:"), "a\\ b$$\\#\\:");
}

TEST(a_template_repeats_sections_and_names_what_is_missing)
{
    Buffer out = {.arena = &arena};
    assert_null(template_render(&out, "host/hosts.toml", parse("mirrors: [{url: a}, {url: b}]")));
    assert_string_equal(out.bytes, "[host.\"a\"]\n  capabilities = [\"pull\", \"resolve\"]\n"
                                   "[host.\"b\"]\n  capabilities = [\"pull\", \"resolve\"]\n");
    assert_string_equal(template_render(&out, "host/hosts.toml", parse("mirrors: [{}]")),
                        "host/hosts.toml: no text for `url`");
    assert_string_equal(template_render(&out, "absent", parse("{}")), "no template absent");
}

TEST(a_diff_has_three_lines_of_context_and_exact_counts)
{
    Buffer out = {.arena = &arena};
    emit_diff(&out, "f", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\n", "A\nb\nc\nd\ne\nf\ng\nh\ni\nx\nj\n");
    assert_string_equal(out.bytes, "--- f\n+++ f\n@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
                                   "@@ -7,4 +7,5 @@\n g\n h\n i\n+x\n j\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(any_string_comes_back_from_yaml_and_json),
        CASE(each_language_has_its_own_escapes),
        CASE(a_template_repeats_sections_and_names_what_is_missing),
        CASE(a_diff_has_three_lines_of_context_and_exact_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
