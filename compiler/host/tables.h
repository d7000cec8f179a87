/* Operations on Lua's tables that are too common to be left to Lua. tools/native.d.lua has their
 * arguments. */
#ifndef COZYC_TABLES_H
#define COZYC_TABLES_H

#include <lua.h>

/* `pairs` in the order of the keys, since Lua's own order changes from run to run. */
int tables_sorted_pairs(lua_State *lua);

int tables_get(lua_State *lua);
int tables_list(lua_State *lua);
int tables_with(lua_State *lua);

#endif
