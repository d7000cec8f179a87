#include "lsp/worker.h"

#include "base/limits.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Lua keeps the memory that its largest spec needed, and this gives it back. */
enum { JOBS_PER_PROCESS = 100 };

/* Both ends are one program, so this crosses as its bytes. */
typedef struct Question {
    Task *task;
    Position position;
    bool markdown;
} Question;

static Value *write_order(const Job *job, Task *task)
{
    Arena *arena = job->arena;
    Question question;
    memset(&question, 0, sizeof question); /* the padding is sent too */
    question.task = task;
    question.position = job->position;
    question.markdown = job->markdown;
    const char *bytes = arena_copy(arena, (const char *)&question, sizeof question);
    Value *order = value_map(arena);
    Value *documents = value_list(arena);
    map_set(arena, order, "question", value_scalar(arena, VALUE_STRING, bytes, sizeof question));
    map_set_text(arena, order, "uri", job->document->uri);
    map_set(arena, order, "documents", documents);
    for (const Document *each = job->documents; each; each = each->next) {
        Value *document = value_map(arena);
        map_set_text(arena, document, "uri", each->uri);
        map_set(arena, document, "text",
                value_scalar(arena, VALUE_STRING, each->text ? each->text : "", each->length));
        map_set_text(arena, document, "outcome", each->outcome);
        list_append(arena, documents, document);
    }
    return order;
}

static Document *read_documents(Arena *arena, const Value *list)
{
    Document *documents = NULL;
    for (size_t i = list->count; i-- > 0;) {
        const Value *uri = map_get(list->items[i], "uri");
        const Value *text = map_get(list->items[i], "text");
        Document *document = arena_array(arena, 1, sizeof *document + uri->count + 1);
        *document = (Document){documents, (char *)text->text, text->count,
                               .outcome = (char *)map_text(list->items[i], "outcome")};
        memcpy(document->uri, uri->text, uri->count);
        documents = document;
    }
    return documents;
}

/* The clock is the wall's, since policies spend their time in processes of their own. */
static json_t *carry_out(const Value *order, Arena *arena, Compiler *compiler)
{
    Question question;
    memcpy(&question, map_text(order, "question"), sizeof question);
    Document *documents = read_documents(arena, map_get(order, "documents"));
    Job job = {arena,
               compiler,
               documents,
               documents_find(documents, map_text(order, "uri")),
               .position = question.position,
               .markdown = question.markdown};
    alarm(LIMIT_JOB_SECONDS);
    json_t *result = question.task(&job);
    alarm(0);
    return result;
}

static _Noreturn void work(const Worker *worker, Arena *arena, Compiler *compiler)
{
    memory_recover_at(NULL);
    signal(SIGALRM, SIG_DFL);
    for (const Value *order; (order = channel_receive(&worker->orders, arena));
         arena_clear(arena)) {
        const json_t *result = carry_out(order, arena, compiler);
        if (!result)
            break;
        const char *text = json_dumps(result, JSON_COMPACT | JSON_ENCODE_ANY);
        channel_send(&worker->results, arena, value_string(arena, text));
    }
    channel_exit();
}

/* False sets errno. */
static bool start(Worker *worker, const Job *job)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    bool started = channel_open(&worker->results);
    bool is_child = started && worker->results.child == 0;
    close(ends[is_child ? 1 : 0]);
    worker->orders.descriptor = ends[is_child ? 0 : 1];
    if (is_child)
        work(worker, job->arena, job->compiler);
    if (!started)
        close(worker->orders.descriptor);
    worker->jobs_left = started ? JOBS_PER_PROCESS : 0;
    return started;
}

int worker_stop(Worker *worker)
{
    if (worker->jobs_left == 0)
        return 0;
    worker->jobs_left = 0;
    close(worker->orders.descriptor);
    return channel_close(&worker->results);
}

/* A result that finds no room here must not be taken for that of the next job. */
static const Value *exchange(Worker *worker, Arena *arena, const Value *order)
{
    jmp_buf exhausted;
    jmp_buf *outer = memory_recover_at(&exhausted);
    if (setjmp(exhausted)) {
        worker_stop(worker);
        memory_recover_at(outer);
        memory_exhausted();
    }
    channel_send(&worker->orders, arena, order);
    const Value *result = channel_receive(&worker->results, arena);
    memory_recover_at(outer);
    return result;
}

static const char *explain_end(Arena *arena, int status)
{
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return arena_format(arena, "it is past the limit of %d seconds", LIMIT_JOB_SECONDS);
    if (WIFSIGNALED(status))
        return strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) ? "out of memory" : "a fault in cozyc; please report it";
}

json_t *worker_run(Worker *worker, Job *job, Task *task)
{
    if (worker->jobs_left == 0 && !start(worker, job)) {
        job->failure = strerror(errno);
        return NULL;
    }
    const Value *result = exchange(worker, job->arena, write_order(job, task));
    if (!result) {
        job->failure = explain_end(job->arena, worker_stop(worker));
        return NULL;
    }
    if (worker->jobs_left == 1)
        worker_stop(worker);
    else
        worker->jobs_left--;
    return json_loads(result->text, JSON_DECODE_ANY, NULL);
}
