#include "unit.h"

#include "read/ini.h"
#include "read/path.h"
#include "value/pack.h"
#include "value/scalar.h"

TEST(each_value_knows_its_line_and_its_column_in_characters)
{
    Value *root = parse("a:\n  é: [one, \"two\"]\n");
    Span span = value_locate(&arena, root, "a.é.2").value->span;
    assert_int_equal(span.line, 2);
    assert_int_equal(span.column, 12);
    assert_int_equal(span.end_column, 17);
}

TEST(a_path_may_hold_keys_with_dots)
{
    Value *root = parse("{a: {b: 1}, a.b: {c.d: 2}}");
    assert_string_equal(value_locate(&arena, root, "a.b.c.d").value->text, "2");
    Located beyond = value_locate(&arena, root, "a.x.y");
    assert_false(beyond.exact);
    assert_string_equal(beyond.key->text, "a");
}

TEST(own_keys_win_over_merged_ones_and_earlier_maps_over_later)
{
    const Value *map = map_get(parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\n"
                                     "c: {<<: [*a, *b], x: 3, '<<': 4}"),
                               "c");
    assert_string_equal(map_text(map, "x"), "3");
    assert_string_equal(map_text(map, "y"), "1");
    assert_string_equal(map_text(map, "z"), "2");
    assert_string_equal(map_text(map, "<<"), "4");
}

TEST(an_alias_cannot_hold_itself)
{
    assert_null(parse("&a [*a]"));
    assert_string_equal(context.diagnostics->code, "yaml-syntax");
}

TEST(scalars_that_readers_disagree_on_keep_their_text)
{
    const char *const bare[] = {"1.30", "0644", "yes", "Off", "1e3", "12:30", "0x1F", "2026-01-02"};
    for (size_t i = 0; i < COUNT_OF(bare); i++)
        assert_int_equal(scalar_kind(bare[i]), VALUE_BARE);
    assert_int_equal(scalar_kind("10.0.0.1"), VALUE_STRING);
    assert_int_equal(scalar_kind("-12"), VALUE_INTEGER);
    assert_int_equal(scalar_kind("~"), VALUE_NULL);
}

TEST(utf16_of_either_byte_order_becomes_utf8)
{
    const char little[] = "\xFF\xFE"
                          "a\0\r\0\n\0\x3D\xD8\x80\xDE";
    const char big[] = "\xFE\xFF\0a\0\r\0\n\xD8\x3D\xDE\x80";
    assert_string_equal(source_from_bytes(&context, "a", little, sizeof little - 1)->text, "a\n🚀");
    assert_string_equal(source_from_bytes(&context, "b", big, sizeof big - 1)->text, "a\n🚀");
    assert_null(source_from_bytes(&context, "cut", big, sizeof big - 2));
    assert_null(source_from_bytes(&context, "lone", "\xFE\xFF\0\n\0a\xDC\x00\0b", 10));
    assert_int_equal(context.diagnostics->labels[0].span.line, 2);
    assert_int_equal(context.diagnostics->labels[0].span.column, 2);
}

TEST(ini_lines_split_as_a_shell_would)
{
    const char *text = "; note\n[web:vars]\nhost a='b c' d=e\\ f # rest\n";
    Source *source = source_from_bytes(&context, "hosts", text, strlen(text));
    assert_true(ini_recognise(source));
    const Value *lines = ini_read(&context, source);
    assert_string_equal(map_text(lines->items[0], "section"), "web:vars");
    const Value *words = map_get(lines->items[1], "words");
    assert_int_equal(words->count, 3);
    assert_string_equal(words->items[1]->text, "a=b c");
    assert_string_equal(words->items[2]->text, "d=e f");
    assert_int_equal(words->items[2]->span.column, 14);
    assert_false(ini_recognise(source_from_bytes(&context, "yaml", "a:\n  [b]\n", 9)));
}

TEST(only_plain_relative_paths_are_contained)
{
    const char *const outside[] = {"", "/a", "../a", "a/../b", "a//b", "a/", ".git/x", "a b"};
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        assert_false(path_is_contained(outside[i]));
    assert_true(path_is_contained("k3s/cp1.example/config.yaml"));
}

TEST(a_large_map_finds_each_key_through_removal_and_packing)
{
    Value *map = value_map(&arena);
    for (int i = 0; i < 1000; i++)
        map_set(&arena, map, arena_format(&arena, "key%d", i), value_integer(&arena, i));
    for (size_t i = 0; i < map->count; i += 2)
        map->entries[i].value = NULL;
    map_compact(&arena, map);
    map = value_unpack(&arena, pack(map));
    for (int i = 0; i < 1000; i++)
        assert_int_equal(value_number(map_get(map, arena_format(&arena, "key%d", i))), i % 2 * i);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(each_value_knows_its_line_and_its_column_in_characters),
        CASE(a_path_may_hold_keys_with_dots),
        CASE(own_keys_win_over_merged_ones_and_earlier_maps_over_later),
        CASE(an_alias_cannot_hold_itself),
        CASE(scalars_that_readers_disagree_on_keep_their_text),
        CASE(utf16_of_either_byte_order_becomes_utf8),
        CASE(ini_lines_split_as_a_shell_would),
        CASE(only_plain_relative_paths_are_contained),
        CASE(a_large_map_finds_each_key_through_removal_and_packing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
