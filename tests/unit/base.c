#include "unit.h"

#include "base/embedded.h"
#include "base/pool.h"
#include "base/sha256.h"
#include "base/text.h"

/* The examples of FIPS 180-4: no block, one, a tail that spills over, and many. */
TEST(sha256_gives_the_published_digests)
{
    const char *spills = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    Buffer million = {.arena = &arena};
    buffer_repeat(&million, 'a', 1000000);
    assert_string_equal(sha256_hex(&arena, "", 0),
                        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    assert_string_equal(sha256_hex(&arena, "abc", 3),
                        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    assert_string_equal(sha256_hex(&arena, spills, strlen(spills)),
                        "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    assert_string_equal(sha256_hex(&arena, million.bytes, million.length),
                        "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST(utf8_refuses_overlong_cut_and_stray_bytes)
{
    const char *const wrong[] = {"\xC0\xAF", "\xE2\x82", "12345678\x80", "\xF4\x90\x80\x80",
                                 "\xE2(a"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(utf8_valid(wrong[i], strlen(wrong[i])));
}

TEST(printable_text_cannot_drive_a_terminal)
{
    const char text[] = {'a', 27, '[', '\t', '\xE2', '\x80', '\xAE', '\xC3', '\xA9', '\xFF'};
    Buffer out = {.arena = &arena};
    text_append_printable(&out, text, sizeof text);
    assert_string_equal(out.bytes, "a?[ ?\xC3\xA9?");
}

static const char *suggest(const char *word)
{
    const char *const fields[] = {"address", "api", "maxPods", "taints", "talosVersion"};
    Suggestion suggestion = {.word = word};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        suggestion_offer(&suggestion, fields[i]);
    return suggestion.best ? suggestion.best : "nothing";
}

TEST(suggestions_mend_slips_and_make_no_wild_guess)
{
    assert_string_equal(suggest("adress"), "address");
    assert_string_equal(suggest("tianst"), "taints");
    assert_string_equal(suggest("MAX_PODS"), "maxPods");
    assert_string_equal(suggest("talos"), "talosVersion");
    assert_string_equal(suggest("ip"), "nothing");
    assert_string_equal(suggest("colour"), "nothing");
}

TEST(a_pool_keeps_contents_through_any_resizing)
{
    Pool pool = {0};
    unsigned char *blocks[64] = {0};
    size_t sizes[COUNT_OF(blocks)] = {0};
    for (int round = 0; round < 20000; round++) {
        size_t at = draw(COUNT_OF(blocks));
        size_t size = draw(600);
        blocks[at] = pool_resize(&pool, blocks[at], sizes[at], size);
        for (size_t i = 0; i < size && i < sizes[at]; i++)
            assert_int_equal(blocks[at][i], at);
        if (size)
            memset(blocks[at], (int)at, size);
        sizes[at] = size;
    }
    pool_release(&pool);
}

TEST(a_cleared_arena_gives_zeroed_memory)
{
    memset(arena_array(&arena, 100, 1), 0xFF, 100);
    arena_clear(&arena);
    assert_memory_equal(arena_array(&arena, 100, 1), (char[100]){0}, 100);
}

TEST(each_embedded_file_is_found_by_its_path_and_expands)
{
    for (EmbeddedFile *file = EMBEDDED_FILES; file < EMBEDDED_FILES + EMBEDDED_COUNT; file++) {
        assert_ptr_equal(embedded_find(file->path), file);
        assert_int_equal(strlen(embedded_bytes(&file->text)), file->text.length);
    }
    assert_null(embedded_find("lua/absent.lua"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(each_embedded_file_is_found_by_its_path_and_expands),
        CASE(sha256_gives_the_published_digests),
        CASE(utf8_refuses_overlong_cut_and_stray_bytes),
        CASE(printable_text_cannot_drive_a_terminal),
        CASE(suggestions_mend_slips_and_make_no_wild_guess),
        CASE(a_pool_keeps_contents_through_any_resizing),
        CASE(a_cleared_arena_gives_zeroed_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
