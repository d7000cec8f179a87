#include "host/host.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "host/convert.h"
#include "host/coverage.h"
#include "host/findings.h"
#include "host/isolate.h"
#include "host/natives.h"
#include "host/tables.h"

#include <lauxlib.h>
#include <lualib.h>

/* A small cluster is compiled before the collector first runs. */
enum { UNCOLLECTED_KILOBYTES = 4 * 1024 };

/* A large one keeps much of what it makes. Collecting by generations spares it going over that
 * again and again, and a full collection comes when the heap has grown by this much. */
enum { GROWTH_PERCENT = 50 };

/* Past this, the work on a response is collected first, so that its copy can take that room. */
enum { LARGE_HEAP_BYTES = 32 * 1024 * 1024 };

typedef struct Call {
    const char *module;
    const char *function;
    Value *response;
} Call;

static void *allocate(void *owner, void *block, size_t old_size, size_t size)
{
    Host *host = owner;
    size_t held = block ? old_size : 0;
    if (size > held && size - held > host->most_bytes - host->bytes) {
        isolate_refuse_memory(host);
        return NULL;
    }
    host->bytes += size - held;
    return pool_resize(&host->pool, block, held, size);
}

static int load_module(lua_State *lua, const EmbeddedFile *file)
{
    size_t length = (size_t)file->compiled.length;
    char *bytecode = arena_take(host_scratch(lua), length, 1);
    embedded_expand(&file->compiled, bytecode);
    return luaL_loadbufferx(lua, bytecode, length, file->path, "b");
}

static int require_embedded(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    int loaded = lua_gettop(lua);
    if (lua_getfield(lua, loaded, name) != LUA_TNIL)
        return 1;
    const EmbeddedFile *file =
        embedded_find(lua_pushfstring(lua, "lua/%s.lua", luaL_gsub(lua, name, ".", "/")));
    if (!file)
        return luaL_error(lua, "no module %s", name);
    if (load_module(lua, file) != LUA_OK)
        return lua_error(lua);
    lua_call(lua, 0, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, loaded, name);
    return 1;
}

static int open_libraries(lua_State *lua)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_STRLIBNAME, luaopen_string},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    static const char *const withheld[] = {"dofile", "loadfile", "load", "print", "collectgarbage"};
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    for (size_t i = 0; i < COUNT_OF(withheld); i++) {
        lua_pushnil(lua);
        lua_setglobal(lua, withheld[i]);
    }
    lua_register(lua, "require", require_embedded);
    lua_register(lua, "pairs", tables_sorted_pairs);
    luaL_requiref(lua, "native", natives_open, false);
    return 0;
}

static void start(Host *host)
{
    host->most_bytes = LIMIT_LUA_BYTES;
    host->lua = lua_newstate(allocate, host);
    lua_gc(host->lua, LUA_GCSTOP);
    lua_pushcfunction(host->lua, open_libraries);
    lua_call(host->lua, 0, 0);
    lua_gc(host->lua, LUA_GCGEN, 0, GROWTH_PERCENT);
    lua_gc(host->lua, LUA_GCRESTART);
    lua_gc(host->lua, LUA_GCSTEP, -UNCOLLECTED_KILOBYTES);
#ifdef COZYC_COVERAGE
    coverage_watch(host->lua);
#endif
}

static int run_call(lua_State *lua)
{
    Host *host = host_of(lua);
    Call *call = lua_touserdata(lua, 1);
    lua_pushcfunction(lua, require_embedded);
    lua_pushstring(lua, call->module);
    lua_call(lua, 1, 1);
    lua_getfield(lua, -1, call->function);
    convert_push(lua, host->request);
    lua_call(lua, 1, 1);
    if (host->bytes > LARGE_HEAP_BYTES)
        lua_gc(lua, LUA_GCCOLLECT);
    call->response = convert_pull(lua, -1, host->context->arena);
    return 0;
}

Value *host_call(Host *host, Context *context, const char *module, const char *function,
                 Value *request)
{
    if (!host->lua)
        start(host);
    host->context = context;
    host->request = request;
    Call call = {module, function, NULL};
    lua_pushcfunction(host->lua, run_call);
    lua_pushlightuserdata(host->lua, &call);
    int status = lua_pcall(host->lua, 1, 0, 0);
    if (status == LUA_OK) {
        findings_place(context, request, call.response);
    } else if (status == LUA_ERRMEM) {
        diag_limit(context, request->span, "the memory that this input needs", LIMIT_LUA_BYTES,
                   "bytes");
    } else {
        context->io_failed = true;
        diag_error(context, "internal-error", request->span, "%s", lua_tostring(host->lua, -1))
            ->help = "this is a fault in cozyc; please report it with the input";
    }
    lua_settop(host->lua, 0);
    return call.response;
}

/* The state holds nothing but memory of the pool, so lua_close would only free it more slowly. */
void host_close(Host *host)
{
    pool_release(&host->pool);
    arena_release(&host->scratch);
    arena_release(&host->validation);
    *host = (Host){0};
}
