#include "lsp/rpc.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define LENGTH_HEADER "Content-Length"

enum { HEADER_BYTES = 256 };

/* Jansson's allocator takes no context. */
static Arena *json_arena;

static void *allocate(size_t size)
{
    return arena_grow(json_arena, NULL, 0, size, 1);
}

static void keep(void *block)
{
    (void)block;
}

void rpc_use_arena(Arena *arena)
{
    json_arena = arena;
    json_set_alloc_funcs(allocate, keep);
}

static bool fill(Connection *connection)
{
    while (connection->next == connection->end && !connection->closed) {
        /* Some clients hand over a descriptor that does not block. */
        poll(&(struct pollfd){connection->input, POLLIN, 0}, 1, -1);
        ssize_t count = read(connection->input, connection->bytes, sizeof connection->bytes);
        connection->closed = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        connection->next = 0;
        connection->end = count > 0 ? (size_t)count : 0;
    }
    return !connection->closed;
}

bool rpc_is_waiting(Connection *connection)
{
    while (connection->next < connection->end ||
           (poll(&(struct pollfd){connection->input, POLLIN, 0}, 1, 0) > 0 && fill(connection))) {
        if (!strchr("\r\n", connection->bytes[connection->next]))
            return true;
        connection->next++;
    }
    return false;
}

/* Of a long line, only the end is kept. */
static bool read_line(Connection *connection, char line[HEADER_BYTES])
{
    size_t length = 0;
    while (fill(connection)) {
        char byte = connection->bytes[connection->next++];
        if (byte == '\n') {
            line[length] = '\0';
            return true;
        }
        if (length == HEADER_BYTES - 1) {
            length /= 2;
            memmove(line, line + HEADER_BYTES - 1 - length, length);
        }
        if (byte != '\r' && byte != '\0')
            line[length++] = byte;
    }
    return false;
}

/* Anything may stand before the header's name. That is how the next message is found after one
 * whose body was not read, or not all of it. */
static void take_length(const char *line, unsigned long long *length)
{
    const char *colon = strrchr(line, ':');
    size_t name = strlen(LENGTH_HEADER);
    if (!colon || (size_t)(colon - line) < name ||
        strncasecmp(colon - name, LENGTH_HEADER, name) != 0)
        return;
    *length = text_made_of(colon + 1, TEXT_DIGITS " \t") ? strtoull(colon + 1, NULL, 10) : 0;
}

/* Returns the length of the body, or 0 if the headers give none. */
static unsigned long long read_headers(Connection *connection)
{
    char line[HEADER_BYTES];
    unsigned long long length = 0;
    bool begun = false;
    while (read_line(connection, line) && (*line || !begun)) {
        begun |= *line != '\0';
        take_length(line, &length);
    }
    return length;
}

static json_t *read_body(Connection *connection, Arena *arena, size_t length)
{
    char *body = arena_grow(arena, NULL, 0, length, 1);
    for (size_t taken = 0; taken < length;) {
        if (!fill(connection))
            return NULL;
        size_t ready = connection->end - connection->next;
        size_t count = ready < length - taken ? ready : length - taken;
        memcpy(body + taken, connection->bytes + connection->next, count);
        connection->next += count;
        taken += count;
    }
    json_error_t error;
    json_t *message = json_loadb(body, length, JSON_DECODE_ANY | JSON_ALLOW_NUL, &error);
    if (!message)
        rpc_fail(connection, NULL, RPC_PARSE_ERROR, error.text);
    return message;
}

json_t *rpc_receive(Connection *connection, Arena *arena)
{
    unsigned long long length = read_headers(connection);
    if (connection->closed)
        return NULL;
    if (length == 0) {
        rpc_fail(connection, NULL, RPC_PARSE_ERROR, "a message needs a " LENGTH_HEADER " above 0");
        return NULL;
    }
    if (length > LIMIT_MESSAGE_BYTES) {
        rpc_fail(
            connection, NULL, RPC_INVALID_REQUEST,
            arena_format(arena, "this message is past the limit of %d bytes", LIMIT_MESSAGE_BYTES));
        return NULL;
    }
    return read_body(connection, arena, (size_t)length);
}

static void write_bytes(Connection *connection, const char *bytes, size_t length)
{
    while (length > 0) {
        poll(&(struct pollfd){connection->output, POLLOUT, 0}, 1, -1);
        ssize_t count = write(connection->output, bytes, length);
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            connection->closed = true;
            return;
        }
        bytes += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
}

static void send_message(Connection *connection, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    const char *body = json_dumps(message, JSON_COMPACT);
    const char *framed =
        arena_format(json_arena, LENGTH_HEADER ": %zu\r\n\r\n%s", strlen(body), body);
    write_bytes(connection, framed, strlen(framed));
}

void rpc_respond(Connection *connection, json_t *id, json_t *result)
{
    send_message(connection, json_pack("{s:O, s:O}", "id", id, "result", result));
}

void rpc_notify(Connection *connection, const char *method, json_t *params)
{
    send_message(connection, json_pack("{s:s, s:O}", "method", method, "params", params));
}

void rpc_request(Connection *connection, const char *method, json_t *params)
{
    send_message(connection,
                 json_pack("{s:s, s:s, s:O}", "id", method, "method", method, "params", params));
}

void rpc_fail(Connection *connection, json_t *id, RpcError code, const char *message)
{
    send_message(connection, json_pack("{s:O?, s:{s:i, s:o}}", "id", id, "error", "code", code,
                                       "message", rpc_text(json_arena, message)));
}

json_t *rpc_text(Arena *arena, const char *text)
{
    Buffer printable = {.arena = arena};
    text_append_printable(&printable, text, strlen(text));
    return json_string(buffer_text(&printable));
}
