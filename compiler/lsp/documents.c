#include "lsp/documents.h"

#include "base/limits.h"
#include "base/text.h"
#include "lsp/places.h"

#include <stdlib.h>
#include <string.h>

Document *documents_find(Document *documents, const char *uri)
{
    while (documents && !text_equal(documents->uri, uri))
        documents = documents->next;
    return documents;
}

Document *documents_open(Document **documents, const char *uri)
{
    size_t count = 0;
    for (; *documents; documents = &(*documents)->next, count++) {
        if (text_equal((*documents)->uri, uri))
            return *documents;
    }
    if (count == LIMIT_OPEN_DOCUMENTS)
        return NULL;
    size_t size = strlen(uri) + 1;
    Document *document = calloc(1, sizeof *document + size);
    if (!document)
        memory_exhausted();
    memcpy(document->uri, uri, size);
    return *documents = document;
}

void documents_close(Document **documents, Document *document)
{
    while (*documents != document)
        documents = &(*documents)->next;
    *documents = document->next;
    free(document->text);
    free(document->outcome);
    free(document);
}

void documents_touch(Document *documents, Arena *arena, const char *uri)
{
    const char *resolved = uri_resolve(arena, uri);
    for (Document *each = documents; each; each = each->next)
        each->stale = each->stale || text_equal(each->uri, uri) || document_reads(each, resolved);
}

static void replace(char **kept, const char *bytes, size_t length)
{
    char *copy = malloc(length + 1);
    if (!copy)
        memory_exhausted();
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    free(*kept);
    *kept = copy;
}

/* We ask for whole texts, so that a change that was lost is made up for by the next. A client
 * may still send a range. */
static bool apply_change(Buffer *text, json_t *change)
{
    const char *inserted;
    size_t length;
    if (json_unpack(change, "{s:s%}", "text", &inserted, &length) != 0)
        return false;
    const char *old = buffer_text(text);
    size_t from = 0;
    size_t to = text->length;
    json_t *range = json_object_get(change, "range");
    if (range && !json_is_null(range)) {
        Position start;
        Position end;
        if (!range_read(range, &start, &end))
            return false;
        from = position_offset(old, text->length, start);
        to = position_offset(old, text->length, end);
    }
    if (from > to)
        return false;
    Buffer changed = {.arena = text->arena};
    buffer_append(&changed, old, from);
    buffer_append(&changed, inserted, length);
    buffer_append(&changed, old + to, text->length - to);
    *text = changed;
    return true;
}

bool document_edit(Document *document, Arena *arena, json_t *changes)
{
    Buffer text = {arena, document->text, document->length, document->length + 1};
    for (size_t i = 0; i < json_array_size(changes); i++) {
        if (!apply_change(&text, json_array_get(changes, i)))
            return false;
    }
    replace(&document->text, buffer_text(&text), text.length);
    document->length = text.length;
    return json_is_array(changes);
}

void document_keep_outcome(Document *document, json_t *outcome)
{
    const char *text = json_dumps(outcome, JSON_COMPACT);
    replace(&document->outcome, text, strlen(text));
}

static json_t *outcome_part(const Document *document, const char *key)
{
    return document->outcome ? json_object_get(json_loads(document->outcome, 0, NULL), key) : NULL;
}

json_t *document_findings(const Document *document)
{
    return outcome_part(document, "findings");
}

bool document_reads(const Document *document, const char *resolved_uri)
{
    return json_object_get(outcome_part(document, "reads"), resolved_uri) != NULL;
}
