#include "lsp/publish.h"

#include "lsp/diagnose.h"

static json_t *all_findings(const Server *server)
{
    json_t *all = json_array();
    for (const Document *each = server->documents; each; each = each->next)
        json_array_append(all, document_findings(each));
    return all;
}

/* Without the repeats that specs with one base give. */
static json_t *findings_in(json_t *all, const char *uri)
{
    json_t *distinct = json_array();
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *found = json_object_get(json_array_get(all, i), uri);
        for (size_t j = 0; j < json_array_size(found); j++) {
            const char *text = json_dumps(json_array_get(found, j), JSON_COMPACT);
            if (!json_object_get(seen, text))
                json_array_append(distinct, json_array_get(found, j));
            json_object_set_new(seen, text, json_true());
        }
    }
    return distinct;
}

static void publish(Server *server, json_t *uris)
{
    json_t *all = all_findings(server);
    for (void *each = json_object_iter(uris); each; each = json_object_iter_next(uris, each)) {
        const char *uri = json_object_iter_key(each);
        const Document *open = documents_find(server->documents, uri);
        rpc_notify(&server->connection, "textDocument/publishDiagnostics",
                   json_pack("{s:s, s:o*, s:o}", "uri", uri, "version",
                             open ? json_integer(open->version) : NULL, "diagnostics",
                             findings_in(all, uri)));
    }
}

static void add_uris(json_t *uris, const Document *document)
{
    json_object_set_new(uris, document->uri, json_true());
    json_object_update(uris, document_findings(document));
}

/* Adds the files whose findings may have changed. */
static void check_stale(Server *server, json_t *uris)
{
    for (Document *each = server->documents; each; each = each->next) {
        if (!each->stale)
            continue;
        each->stale = false;
        add_uris(uris, each);
        Job job = {&server->arena, server->compiler, server->documents, .document = each};
        json_t *outcome = server->run(&server->worker, &job, diagnose);
        document_keep_outcome(each, outcome ? outcome : diagnose_failure(&job));
        add_uris(uris, each);
    }
}

void publish_stale(Server *server)
{
    json_t *uris = json_object();
    check_stale(server, uris);
    if (json_object_size(uris))
        publish(server, uris);
}

void publish_closing(Server *server, Document *document)
{
    json_t *uris = json_object();
    add_uris(uris, document);
    documents_touch(server->documents, &server->arena, document->uri);
    documents_close(&server->documents, document);
    check_stale(server, uris);
    publish(server, uris);
}

json_t *publish_fixes(const Server *server, const char *uri, Position start, Position end)
{
    json_t *actions = json_array();
    json_t *findings = findings_in(all_findings(server), uri);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        json_t *finding = json_array_get(findings, i);
        json_t *fix = json_object_get(finding, "data");
        Position first;
        Position last;
        if (!fix || !range_read(json_object_get(finding, "range"), &first, &last) ||
            first.line > end.line || last.line < start.line)
            continue;
        json_t *action = json_pack("{s:s, s:b, s:[O]}", "kind", "quickfix", "isPreferred", true,
                                   "diagnostics", finding);
        json_object_update(action, fix);
        json_array_append_new(actions, action);
    }
    return actions;
}
