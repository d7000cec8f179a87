/* The files that are open in the editor. They are all that lasts from one message to the next. */
#ifndef COZYC_DOCUMENTS_H
#define COZYC_DOCUMENTS_H

#include "base/buffer.h"

#include <jansson.h>

typedef struct Document {
    struct Document *next;
    char *text;
    size_t length;
    json_int_t version;
    char *outcome; /* of its last check, as JSON */
    bool stale;    /* it, or a file that it reads, has changed since */
    char uri[];    /* as the client spells it */
} Document;

Document *documents_find(Document *documents, const char *uri);

/* Finds the document, or adds an empty one. NULL means that there are too many. */
Document *documents_open(Document **documents, const char *uri);
void documents_close(Document **documents, Document *document);

/* Marks as stale each document whose last check looked for that file. */
void documents_touch(Document *documents, Arena *arena, const char *uri);

/* Applies the `contentChanges` of a notification: all of them, or none if one is malformed. */
bool document_edit(Document *document, Arena *arena, json_t *changes);

/* An outcome has `findings`, a list of diagnostics for each URI, and `reads`, the set of resolved
 * URIs that were looked for. */
void document_keep_outcome(Document *document, json_t *outcome);
json_t *document_findings(const Document *document);
bool document_reads(const Document *document, const char *resolved_uri);

#endif
