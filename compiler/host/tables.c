#include "host/tables.h"

#include "host/convert.h"

#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

static int count_entries(lua_State *lua, int index)
{
    luaL_checktype(lua, index, LUA_TTABLE);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        count++;
    return count;
}

typedef struct SortKey {
    const char *text; /* NULL for a number */
    lua_Number number;
    lua_Integer position; /* in the table that keeps the keys alive */
} SortKey;

enum { UPVALUE_KEYS = 1, UPVALUE_ORDER, UPVALUE_DONE };

static int compare_keys(const void *left_pointer, const void *right_pointer)
{
    const SortKey *left = left_pointer;
    const SortKey *right = right_pointer;
    if (left->text && right->text)
        return strcmp(left->text, right->text);
    if (left->text || right->text)
        return left->text ? 1 : -1;
    return (left->number > right->number) - (left->number < right->number);
}

static int next_sorted(lua_State *lua)
{
    const SortKey *order = lua_touserdata(lua, lua_upvalueindex(UPVALUE_ORDER));
    lua_Integer count = (lua_Integer)lua_rawlen(lua, lua_upvalueindex(UPVALUE_KEYS));
    luaL_checktype(lua, 1, LUA_TTABLE);
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(UPVALUE_DONE)); at < count; at++) {
        lua_settop(lua, 1);
        lua_rawgeti(lua, lua_upvalueindex(UPVALUE_KEYS), order[at].position);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, 1) != LUA_TNIL) {
            lua_pushinteger(lua, at + 1);
            lua_replace(lua, lua_upvalueindex(UPVALUE_DONE));
            return 2;
        }
    }
    return 0;
}

int tables_sorted_pairs(lua_State *lua)
{
    int count = count_entries(lua, 1);
    lua_settop(lua, 1);
    lua_createtable(lua, count, 0);
    SortKey *order = lua_newuserdatauv(lua, (size_t)count * sizeof *order, 0);
    lua_Integer position = 0;
    for (lua_pushnil(lua); lua_next(lua, 1); position++) {
        lua_pop(lua, 1);
        int type = lua_type(lua, -1);
        luaL_argcheck(lua, type == LUA_TSTRING || type == LUA_TNUMBER, 1,
                      "only string and number keys have an order");
        order[position] = type == LUA_TSTRING
                              ? (SortKey){lua_tostring(lua, -1), 0, position + 1}
                              : (SortKey){NULL, lua_tonumber(lua, -1), position + 1};
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 2, position + 1);
    }
    qsort(order, (size_t)count, sizeof *order, compare_keys);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_sorted, UPVALUE_DONE);
    lua_pushvalue(lua, 1);
    return 2;
}

int tables_get(lua_State *lua)
{
    const char *path = luaL_checkstring(lua, 2);
    lua_pushvalue(lua, 1);
    for (size_t length; *(path += strspn(path, ".")); path += length) {
        if (!lua_istable(lua, -1)) {
            lua_pushnil(lua);
            break;
        }
        length = strcspn(path, ".");
        lua_pushlstring(lua, path, length);
        lua_gettable(lua, -2);
        lua_replace(lua, -2);
    }
    return 1;
}

int tables_list(lua_State *lua)
{
    convert_push_list(lua, (size_t)luaL_checkinteger(lua, 1));
    return 1;
}

static void copy_entries_to_top(lua_State *lua, int index)
{
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

/* Made at its full size, the copy is never rehashed. */
int tables_with(lua_State *lua)
{
    int count = count_entries(lua, 1) + count_entries(lua, 2);
    lua_createtable(lua, 0, count);
    copy_entries_to_top(lua, 1);
    copy_entries_to_top(lua, 2);
    return 1;
}
