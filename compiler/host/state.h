/* What the Lua host holds. Native functions reach it through their lua_State. */
#ifndef COZYC_STATE_H
#define COZYC_STATE_H

#include "base/pool.h"
#include "diag/diag.h"

#include <lua.h>

/* One host serves many compilations, so modules and data are loaded once. A zeroed Host is ready
 * for use, and must not move after that. */
typedef struct Host {
    lua_State *lua;
    Pool pool;
    size_t bytes, most_bytes;
    Arena scratch;       /* emptied by each native function that uses it */
    Arena validation;    /* the same for native.validate, which calls back into Lua */
    struct Watch *watch; /* in the process that runs a policy */
    /* The call in progress. */
    Context *context;
    Value *request;
} Host;

static inline Host *host_of(lua_State *lua)
{
    void *host;
    lua_getallocf(lua, &host);
    return host;
}

/* Lua errors are longjmps, so native functions hold no memory but the host's. This empties it. */
static inline Arena *host_scratch(lua_State *lua)
{
    Arena *scratch = &host_of(lua)->scratch;
    arena_clear(scratch);
    return scratch;
}

#endif
