/* Dumps of a cluster that are too large to hold. They are parsed as they come, without the parts
 * that nothing reads. Their values have places, but findings show no excerpt of them. */
#ifndef COZYC_READ_DUMP_H
#define COZYC_READ_DUMP_H

#include "read/source.h"

/* Whether these bytes start as a Kubernetes object or a List does. */
bool dump_recognise(const Buffer *head);

/* Reads `head`, and then the rest from the descriptor, into a list of documents.
 * `unread` is as in YamlFeed. Reports why it returns NULL. */
Value *dump_read(Context *context, Source *source, const Buffer *head, int descriptor,
                 const Value *unread);

#endif
