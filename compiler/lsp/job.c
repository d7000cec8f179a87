#include "lsp/job.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/path.h"
#include "value/channel.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The clock is the wall's, since policies spend their time in processes of their own. */
static _Noreturn void work(Job *job, Task *task, const Channel *channel)
{
    memory_recover_at(NULL);
    signal(SIGALRM, SIG_DFL);
    alarm(LIMIT_JOB_SECONDS);
    json_t *result = task(job);
    if (result) {
        const char *text = json_dumps(result, JSON_COMPACT | JSON_ENCODE_ANY);
        channel_send(channel, job->arena, value_string(job->arena, text));
    }
    channel_exit();
}

static const char *explain_end(Arena *arena, int status)
{
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return arena_format(arena, "it is past the limit of %d seconds", LIMIT_JOB_SECONDS);
    if (WIFSIGNALED(status))
        return strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) ? "out of memory" : "a fault in cozyc; please report it";
}

/* The child must be waited for even if its result finds no room here. */
static const Value *receive(const Channel *channel, Arena *arena)
{
    jmp_buf exhausted;
    jmp_buf *outer = memory_recover_at(&exhausted);
    if (setjmp(exhausted)) {
        channel_close(channel);
        memory_recover_at(outer);
        memory_exhausted();
    }
    const Value *result = channel_receive(channel, arena);
    memory_recover_at(outer);
    return result;
}

json_t *job_run(Job *job, Task *task)
{
    Channel channel;
    if (!channel_open(&channel)) {
        job->failure = strerror(errno);
        return NULL;
    }
    if (channel.child == 0)
        work(job, task, &channel);
    const Value *result = receive(&channel, job->arena);
    int status = channel_close(&channel);
    if (result)
        return json_loads(result->text, JSON_DECODE_ANY, NULL);
    job->failure = explain_end(job->arena, status);
    return NULL;
}

static void lay_over(Job *job, const Document *document)
{
    Arena *arena = job->arena;
    const char *path = path_resolve(arena, uri_to_path(arena, document->uri));
    const char *text = document->text ? document->text : "";
    map_set(arena, job->context.unsaved, path,
            value_scalar(arena, VALUE_STRING, text, document->length));
    map_set_text(arena, job->uris, path, document->uri);
}

Source *job_start(Job *job)
{
    Arena *arena = job->arena;
    job->context = (Context){arena, .unsaved = value_map(arena), .sought = value_map(arena)};
    job->uris = value_map(arena);
    for (const Document *each = job->documents; each; each = each->next)
        lay_over(job, each);
    /* One file may be open under two names. */
    lay_over(job, job->document);
    job->path = uri_to_path(arena, job->document->uri);
    return source_open(&job->context, job->path, (Span){0});
}

const char *job_uri(const Job *job, const char *path)
{
    const char *resolved = path_resolve(job->arena, path);
    const char *open = map_text(job->uris, resolved);
    if (open)
        return open;
    /* The folder that the user works in may lie behind a link. */
    const char *plain = path_simplify(job->arena, path);
    bool is_same = *plain == '/' && text_equal(path_resolve(job->arena, plain), resolved);
    return uri_of_path(job->arena, is_same ? plain : resolved);
}

json_t *job_location(const Job *job, Span span)
{
    return json_pack("{s:s, s:o}", "uri", job_uri(job, span.source ? span.source->path : job->path),
                     "range", range_of_span(job->arena, span));
}
