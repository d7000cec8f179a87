/* An input whose first line starts with `{"` has a message on each line, and then comes once more
 * as it is, for the headers' sake. Any other is a spec, which is opened and asked about. */
#include "server.h"

#include "base/text.h"
#include "lsp/server.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DOCUMENT "\"textDocument\": {\"uri\": \"file:///fuzz/a.spec\""

/* In this process, so that the fuzzer sees the coverage, and the sanitizers the faults. */
static json_t *run_here(Worker *worker, Job *job, Task *task)
{
    (void)worker;
    json_t *result = task(job);
    if (!result)
        abort();
    for (const Diagnostic *each = job->context.diagnostics; each; each = each->next) {
        if (text_equal(each->code, "internal-error")) {
            fputs(each->message, stderr);
            abort();
        }
    }
    return result;
}

static void frame(Buffer *stream, const char *body, size_t length)
{
    buffer_printf(stream, "Content-Length: %zu\r\n\r\n", length);
    buffer_append(stream, body, length);
}

static void call(Buffer *stream, const char *method, const char *id, const char *params)
{
    const char *body = arena_format(
        stream->arena, "{\"jsonrpc\": \"2.0\", %s\"method\": \"%s\", \"params\": {%s}}", id, method,
        params);
    frame(stream, body, strlen(body));
}

static void add_messages(Buffer *stream, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at += strcspn(bytes + at, "\n") + 1)
        frame(stream, bytes + at, strcspn(bytes + at, "\n"));
    buffer_append(stream, bytes, length);
}

/* The cursor follows from the text's length, so most mutations move it. */
static void add_questions(Buffer *stream, const char *text, size_t length)
{
    static const char *const methods[] = {"completion", "hover", "definition"};
    Arena *arena = stream->arena;
    const json_t *string = json_stringn(text, length);
    if (!string)
        return;
    call(stream, "textDocument/didOpen", "",
         arena_format(arena, DOCUMENT ", \"text\": %s}", json_dumps(string, JSON_ENCODE_ANY)));
    size_t lines = 1;
    for (size_t at = 0; at < length; at++)
        lines += text[at] == '\n';
    const char *place =
        arena_format(arena, DOCUMENT "}, \"position\": {\"line\": %zu, \"character\": %zu}",
                     length % lines, length / lines % 61);
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        call(stream, arena_format(arena, "textDocument/%s", methods[i]), "\"id\": 1, ", place);
}

void fuzz_server(Compiler *compiler, Arena *arena, const char *bytes, size_t length)
{
    Buffer stream = {.arena = arena};
    rpc_use_arena(arena);
    call(&stream, "initialize", "\"id\": 1, ", "");
    (text_starts_with(bytes, "{\"") ? add_messages : add_questions)(&stream, bytes, length);

    FILE *input = tmpfile();
    int output = open("/dev/null", O_WRONLY);
    if (!input || output < 0 || pwrite(fileno(input), stream.bytes, stream.length, 0) < 0)
        abort();
    Server server = {.connection = {.input = fileno(input), .output = output},
                     .compiler = compiler,
                     .run = run_here};
    server_run(&server);
    fclose(input);
    close(output);
}
