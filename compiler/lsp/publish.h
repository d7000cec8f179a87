/* Keeps the client's findings up to date. Those of a file are what the last checks of all open
 * documents found in it: a base may be at fault for one spec, and fine for another. */
#ifndef COZYC_PUBLISH_H
#define COZYC_PUBLISH_H

#include "lsp/state.h"

/* Checks the stale documents, and publishes each file that they have or had a say in. */
void publish_stale(Server *server);

/* Closes the document, and takes back its findings. */
void publish_closing(Server *server, Document *document);

/* The code actions for the findings on those lines of a file. */
json_t *publish_fixes(const Server *server, const char *uri, Position start, Position end);

#endif
