#include "unit.h"

#include "base/limits.h"
#include "lsp/rpc.h"
#include "lsp/worker.h"

#include <signal.h>
#include <unistd.h>

TEST(uris_name_paths)
{
    static const char *const cases[][2] = {
        {"file:///a%20b/%c3%A9%2541", "/a b/é%41"},
        {"FILE://localhost/a", "/a"},
        {"file:/a%2", "/a%2"},
        {"file://host/a", "file://host/a"},
        {"file:///a%00b", "file:///a%00b"},
        {"untitled:1", "untitled:1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(uri_to_path(&arena, cases[i][0]), cases[i][1]);
    assert_string_equal(uri_of_path(&arena, "/a b/é%#"), "file:///a%20b/%C3%A9%25%23");
}

TEST(positions_count_utf16_and_stay_within_their_line)
{
    const char text[] = "a😀é\r\nb\rc\n";
    static const struct {
        Position position;
        size_t offset;
    } cases[] = {{{0, 1}, 1}, {{0, 2}, 1},  {{0, 3}, 5},  {{0, 99}, 7},
                 {{1, 0}, 9}, {{2, 1}, 12}, {{99, 0}, 13}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(position_offset(text, sizeof text - 1, cases[i].position),
                         cases[i].offset);
}

TEST(open_documents_have_a_limit)
{
    Document *documents = NULL;
    for (int i = 0; i < LIMIT_OPEN_DOCUMENTS; i++)
        assert_non_null(documents_open(&documents, arena_format(&arena, "%d", i)));
    assert_null(documents_open(&documents, "more"));
    assert_non_null(documents_open(&documents, "999"));
    while (documents)
        documents_close(&documents, documents);
}

static json_t *tell_time_left(Job *job)
{
    (void)job;
    return json_integer(alarm(0));
}

static json_t *run_out_of_time(Job *job)
{
    (void)job;
    raise(SIGALRM);
    return json_null();
}

static json_t *be_killed(Job *job)
{
    (void)job;
    raise(SIGKILL);
    return json_null();
}

static json_t *tell_process(Job *job)
{
    (void)job;
    return json_integer(getpid());
}

static Job job_on_nothing(void)
{
    rpc_use_arena(&arena);
    Document *document = arena_array(&arena, 1, sizeof *document + 1);
    return (Job){&arena, .documents = document, .document = document};
}

TEST(a_worker_takes_a_hundred_jobs)
{
    Worker worker = {0};
    Job job = job_on_nothing();
    json_int_t first = json_integer_value(worker_run(&worker, &job, tell_process));
    for (int i = 1; i < 100; i++)
        assert_int_equal(json_integer_value(worker_run(&worker, &job, tell_process)), first);
    assert_int_not_equal(json_integer_value(worker_run(&worker, &job, tell_process)), first);
    assert_int_equal(worker_stop(&worker), 0);
}

TEST(a_job_that_ends_early_says_why)
{
    Worker worker = {0};
    Job job = job_on_nothing();
    assert_in_range(json_integer_value(worker_run(&worker, &job, tell_time_left)), 1,
                    LIMIT_JOB_SECONDS);
    assert_null(worker_run(&worker, &job, run_out_of_time));
    assert_string_equal(job.failure, "it is past the limit of 30 seconds");
    assert_null(worker_run(&worker, &job, be_killed));
    assert_string_equal(job.failure, strsignal(SIGKILL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(uris_name_paths),
        CASE(positions_count_utf16_and_stay_within_their_line),
        CASE(open_documents_have_a_limit),
        CASE(a_worker_takes_a_hundred_jobs),
        CASE(a_job_that_ends_early_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
