#include "lsp/server.h"

#include "base/limits.h"
#include "base/text.h"
#include "lsp/publish.h"
#include "lsp/query.h"

#define DID_CHANGE "textDocument/didChange"
#define FILES_CHANGED "workspace/didChangeWatchedFiles"

enum { SYNC_WHOLE_TEXT = 1, MESSAGE_ERROR = 1 };

/* False means that the parameters are malformed. */
typedef bool Handler(Server *server, json_t *params);

static void respond(Server *server, json_t *result)
{
    rpc_respond(&server->connection, server->id, result);
    server->id = NULL;
}

static void refuse(Server *server, RpcError code, const char *message)
{
    json_t *id = server->id;
    server->id = NULL;
    rpc_fail(&server->connection, id, code, message);
}

/* For trouble with a notification, which has no response. */
static void complain(Server *server, const char *message)
{
    rpc_notify(&server->connection, "window/showMessage",
               json_pack("{s:i, s:s+}", "type", MESSAGE_ERROR, "message", "cozyc: ", message));
}

static bool lists(json_t *list, const char *wanted)
{
    bool found = false;
    for (size_t i = 0; i < json_array_size(list); i++)
        found |= text_equal(json_string_value(json_array_get(list, i)), wanted);
    return found;
}

static const char *uri_in(json_t *params)
{
    return json_string_value(json_object_get(json_object_get(params, "textDocument"), "uri"));
}

/* The life cycle */

static bool on_initialize(Server *server, json_t *params)
{
    json_t *formats = NULL;
    int watches = false;
    json_t *client = json_object_get(params, "capabilities");
    json_unpack(client, "{s:{s:{s:o}}}", "textDocument", "hover", "contentFormat", &formats);
    json_unpack(client, "{s:{s:{s:b}}}", "workspace", "didChangeWatchedFiles",
                "dynamicRegistration", &watches);
    server->markdown = lists(formats, "markdown");
    server->watches_files = watches;

    json_t *sync =
        json_pack("{s:b, s:i, s:b}", "openClose", true, "change", SYNC_WHOLE_TEXT, "save", true);
    json_t *capabilities =
        json_pack("{s:s, s:o, s:{}, s:b, s:b, s:{s:[s]}}", "positionEncoding", "utf-16",
                  "textDocumentSync", sync, "completionProvider", "hoverProvider", true,
                  "definitionProvider", true, "codeActionProvider", "codeActionKinds", "quickfix");
    respond(server, json_pack("{s:o, s:{s:s, s:s}}", "capabilities", capabilities, "serverInfo",
                              "name", "cozyc", "version", COZYC_VERSION));
    server->stage = STAGE_RUNNING;
    return true;
}

/* A base that is not open can change too, as by `git switch`. */
static bool on_initialized(Server *server, json_t *params)
{
    (void)params;
    if (server->watches_files) {
        rpc_request(&server->connection, "client/registerCapability",
                    json_pack("{s:[{s:s, s:s, s:{s:[{s:s}]}}]}", "registrations", "id", "files",
                              "method", FILES_CHANGED, "registerOptions", "watchers", "globPattern",
                              "**/*.{spec,yaml,yml,json,lua}"));
    }
    return true;
}

static bool on_shutdown(Server *server, json_t *params)
{
    (void)params;
    server->stage = STAGE_SHUT_DOWN;
    respond(server, json_null());
    return true;
}

/* Documents */

static bool edit(Server *server, Document *document, json_t *params, json_t *changes)
{
    if (!document_edit(document, &server->arena, changes))
        return false;
    json_unpack(params, "{s:{s:I}}", "textDocument", "version", &document->version);
    documents_touch(server->documents, &server->arena, document->uri);
    return true;
}

static bool on_open(Server *server, json_t *params)
{
    json_t *item = json_object_get(params, "textDocument");
    if (!uri_in(params) || !json_is_string(json_object_get(item, "text")))
        return false;
    Document *document = documents_open(&server->documents, uri_in(params));
    if (!document) {
        complain(server,
                 arena_format(&server->arena, "this file is past the limit of %d open files",
                              LIMIT_OPEN_DOCUMENTS));
        return true;
    }
    edit(server, document, params, json_pack("[O]", item));
    publish_stale(server);
    return true;
}

static bool on_change(Server *server, json_t *params)
{
    Document *document = documents_find(server->documents, uri_in(params));
    return document ? edit(server, document, params, json_object_get(params, "contentChanges"))
                    : uri_in(params) != NULL;
}

static bool on_save(Server *server, json_t *params)
{
    if (uri_in(params))
        documents_touch(server->documents, &server->arena, uri_in(params));
    return uri_in(params) != NULL;
}

static bool on_close(Server *server, json_t *params)
{
    Document *document = documents_find(server->documents, uri_in(params));
    if (document)
        publish_closing(server, document);
    return uri_in(params) != NULL;
}

static bool on_files_changed(Server *server, json_t *params)
{
    json_t *changes = json_object_get(params, "changes");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const char *uri = json_string_value(json_object_get(json_array_get(changes, i), "uri"));
        if (uri)
            documents_touch(server->documents, &server->arena, uri);
    }
    return json_is_array(changes);
}

/* Questions */

static bool answer(Server *server, json_t *params, Task *task)
{
    Job job = {&server->arena, server->compiler, server->documents,
               documents_find(server->documents, uri_in(params)), .markdown = server->markdown};
    if (!uri_in(params) || !position_read(json_object_get(params, "position"), &job.position))
        return false;
    json_t *result = job.document ? server->run(&server->worker, &job, task) : json_null();
    if (result)
        respond(server, result);
    else
        refuse(server, RPC_INTERNAL_ERROR, job.failure);
    return true;
}

static bool on_completion(Server *server, json_t *params)
{
    return answer(server, params, query_completion);
}

static bool on_hover(Server *server, json_t *params)
{
    return answer(server, params, query_hover);
}

static bool on_definition(Server *server, json_t *params)
{
    return answer(server, params, query_definition);
}

static bool on_code_action(Server *server, json_t *params)
{
    Position start;
    Position end;
    if (!uri_in(params) || !range_read(json_object_get(params, "range"), &start, &end))
        return false;
    json_t *kinds = json_object_get(json_object_get(params, "context"), "only");
    bool wanted = json_array_size(kinds) == 0 || lists(kinds, "quickfix") || lists(kinds, "");
    respond(server, wanted ? publish_fixes(server, uri_in(params), start, end) : json_array());
    return true;
}

/* Messages */

static Handler *find_handler(const char *method, bool is_request)
{
    static const struct {
        const char *method;
        Handler *handler;
        bool is_request;
    } methods[] = {
        {"initialize", on_initialize, true},
        {"initialized", on_initialized, false},
        {"shutdown", on_shutdown, true},
        {"textDocument/didOpen", on_open, false},
        {DID_CHANGE, on_change, false},
        {"textDocument/didSave", on_save, false},
        {"textDocument/didClose", on_close, false},
        {FILES_CHANGED, on_files_changed, false},
        {"textDocument/completion", on_completion, true},
        {"textDocument/hover", on_hover, true},
        {"textDocument/definition", on_definition, true},
        {"textDocument/codeAction", on_code_action, true},
    };
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (text_equal(methods[i].method, method) && methods[i].is_request == is_request)
            return methods[i].handler;
    }
    return NULL;
}

static void take_request(Server *server, const char *method, json_t *params)
{
    Handler *handler = find_handler(method, true);
    if (server->stage == STAGE_NEW && handler != on_initialize)
        refuse(server, RPC_NOT_INITIALIZED, "the first request must be `initialize`");
    else if (server->stage == STAGE_SHUT_DOWN)
        refuse(server, RPC_INVALID_REQUEST, "only `exit` may follow `shutdown`");
    else if (server->stage == STAGE_RUNNING && handler == on_initialize)
        refuse(server, RPC_INVALID_REQUEST, "`initialize` may be sent only once");
    else if (!handler)
        refuse(server, RPC_METHOD_NOT_FOUND,
               arena_format(&server->arena, "no method `%s`", method));
    else if (!handler(server, params))
        refuse(server, RPC_INVALID_PARAMS, "a parameter is missing, or has the wrong type");
}

static void take_notification(Server *server, const char *method, json_t *params)
{
    Handler *handler = find_handler(method, false);
    if (text_equal(method, "exit"))
        server->connection.closed = true;
    else if (server->stage == STAGE_RUNNING && handler && !handler(server, params))
        complain(server, arena_format(&server->arena, "a malformed `%s` was ignored", method));
}

static void take_message(Server *server, json_t *message)
{
    json_t *id = json_object_get(message, "id");
    const char *method = json_string_value(json_object_get(message, "method"));
    if (!method && (json_object_get(message, "result") || json_object_get(message, "error")))
        return;
    server->id = json_is_number(id) || json_is_string(id) ? id : NULL;
    if (!method || id != server->id ||
        !text_equal(json_string_value(json_object_get(message, "jsonrpc")), "2.0")) {
        refuse(server, RPC_INVALID_REQUEST, "this is no request or notification of JSON-RPC 2.0");
        return;
    }
    if (!text_equal(method, DID_CHANGE))
        publish_stale(server);
    (id ? take_request : take_notification)(server, method, json_object_get(message, "params"));
}

/* Changes that have queued up are checked as one, so a slow spec does not fall behind the typing.
 */
static void serve_one(Server *server)
{
    json_t *message = rpc_receive(&server->connection, &server->arena);
    if (message)
        take_message(server, message);
    if (!rpc_is_waiting(&server->connection))
        publish_stale(server);
}

/* A lack of memory costs one message. If even the apology fails, the client gets none. */
static void serve_guarded(Server *server)
{
    jmp_buf exhausted;
    volatile int failures = 0;
    memory_recover_at(&exhausted);
    if (setjmp(exhausted))
        failures++;
    if (failures == 0)
        serve_one(server);
    else if (failures == 1)
        refuse(server, RPC_INTERNAL_ERROR, "out of memory");
    memory_recover_at(NULL);
}

bool server_run(Server *server)
{
    rpc_use_arena(&server->arena);
    for (; !server->connection.closed; arena_clear(&server->arena))
        serve_guarded(server);
    worker_stop(&server->worker);
    while (server->documents)
        documents_close(&server->documents, server->documents);
    arena_release(&server->arena);
    return server->stage == STAGE_SHUT_DOWN;
}
