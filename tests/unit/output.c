#include "unit.h"

#include "base/limits.h"
#include "output/lock.h"
#include "output/survey.h"

TEST(no_output_is_the_folder_of_another)
{
    Tree tree;
    const Value *built = parse("{folder: /nowhere, files: {cozyc.lock: '', a/b/c/d: '', a/b: ''}}");
    assert_false(survey_open(&tree, &context, built, false));
    survey_close(&tree);
    assert_string_equal(context.diagnostics->message,
                        "/nowhere/a/b would be both a file and the folder of d");
    built = parse("{folder: /nowhere, files: {cozyc.lock: '', a/b.c/d: '', a/b: ''}}");
    assert_true(survey_open(&tree, &context, built, false));
    survey_close(&tree);
}

TEST(no_lock_is_written_that_could_not_be_read)
{
    Buffer text = {.arena = &arena};
    buffer_puts(&text, "#\nformatVersion: 1");
    buffer_repeat(&text, '\n', LIMIT_LOCK_BYTES - text.length);
    assert_true(lock_is_readable(&context, "lock", value_string(&arena, buffer_text(&text))));
    buffer_putc(&text, '\n');
    assert_false(lock_is_readable(&context, "lock", value_string(&arena, buffer_text(&text))));
    assert_string_equal(context.diagnostics->code, "limit-exceeded");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(no_output_is_the_folder_of_another),
        CASE(no_lock_is_written_that_could_not_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
