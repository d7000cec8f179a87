/* The schema validator as Lua sees it: a value in, its problems out as data. tools/native.d.lua
 * declares both functions. */
#ifndef COZYC_PROBLEMS_H
#define COZYC_PROBLEMS_H

#include <lua.h>

int problems_validate(lua_State *lua);
int problems_audit(lua_State *lua);

#endif
