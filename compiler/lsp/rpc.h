/* JSON-RPC 2.0 on two descriptors, with the headers of the Language Server Protocol. */
#ifndef COZYC_RPC_H
#define COZYC_RPC_H

#include "base/buffer.h"

#include <jansson.h>

typedef enum RpcError {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_INTERNAL_ERROR = -32603,
    RPC_NOT_INITIALIZED = -32002,
} RpcError;

enum { RPC_READ_BYTES = 16 * 1024 };

typedef struct Connection {
    int input, output;
    bool closed; /* the client has gone */
    size_t next, end;
    char bytes[RPC_READ_BYTES]; /* read, and from `next` on not yet taken */
} Connection;

/* From now on, every JSON value and text lives in this arena. So none is released by itself, and
 * none fails for lack of memory. */
void rpc_use_arena(Arena *arena);

/* Waits for a message. NULL means that the connection is closed, or that what came was no JSON,
 * which has been answered. */
json_t *rpc_receive(Connection *connection, Arena *arena);

/* Whether another message has begun to arrive. Line ends after the last one do not count. */
bool rpc_is_waiting(Connection *connection);

void rpc_respond(Connection *connection, json_t *id, json_t *result);
void rpc_notify(Connection *connection, const char *method, json_t *params);

/* The id of such a request is its method, and nothing waits for its response. */
void rpc_request(Connection *connection, const char *method, json_t *params);

/* `id` is NULL if the message had none that could be read. */
void rpc_fail(Connection *connection, json_t *id, RpcError code, const char *message);

/* A JSON string of any bytes, with `?` for those that are not printable. */
json_t *rpc_text(Arena *arena, const char *text);

#endif
