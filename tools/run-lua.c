/* Runs Lua files in the compiler's own host, with its modules and `native`, and prints the text
 * that each returns. It serves tests/lua/ and the generators that read the embedded schemas. */
#include "host/host.h"

#include <lauxlib.h>
#include <stdio.h>

static bool run_file(lua_State *lua, const char *path)
{
    bool fine = luaL_loadfile(lua, path) == LUA_OK && lua_pcall(lua, 0, 1, 0) == LUA_OK;
    if (lua_isstring(lua, -1))
        fprintf(fine ? stdout : stderr, fine ? "%s" : "%s\n", lua_tostring(lua, -1));
    lua_settop(lua, 0);
    return fine;
}

int main(int count, char **paths)
{
    Arena arena = {0};
    Context context = {.arena = &arena};
    Host host = {0};
    /* Any call starts the host. */
    bool fine = host_call(&host, &context, "core.data", "copy", value_map(&arena)) != NULL;
    for (int i = 1; i < count && fine; i++)
        fine = run_file(host.lua, paths[i]);
    host_close(&host);
    arena_release(&arena);
    return !fine || fflush(stdout) != 0;
}
