/* The Lua host. It runs the embedded modules with no access to files, clock or hash order. */
#ifndef COZYC_HOST_H
#define COZYC_HOST_H

#include "host/state.h"

/* Calls `function` of the Lua module `module` with the request, and returns the map that it gives.
 * The map's `findings` go to the context, placed by their paths into the request. Returns NULL,
 * having reported why, if Lua fails. */
Value *host_call(Host *host, Context *context, const char *module, const char *function,
                 Value *request);

void host_close(Host *host);

#endif
