/* Values to Lua data and back. A list is a table with the list metatable or with a first item.
 * A null is one light userdata. Bare and tagged scalars are boxes with `text` and `tag`. */
#ifndef COZYC_CONVERT_H
#define COZYC_CONVERT_H

#include "value/pack.h"

#include <lua.h>

#define CONVERT_LIST "cozyc.list"

/* Registers the metatables. */
void convert_open(lua_State *lua);

void convert_push(lua_State *lua, const Value *value);
void convert_push_list(lua_State *lua, size_t room); /* an empty one */
void convert_push_box(lua_State *lua, const char *text, const char *tag);

/* Pushes the data as it is at a version (value/dated.h), or as it is stored if `when` is NULL.
 * Returns false, and pushes nothing, if there is none. */
bool convert_push_packed(lua_State *lua, const Packed *packed, const Value *when);

/* Map keys come out sorted. Raises a Lua error for anything that is not data. */
Value *convert_pull(lua_State *lua, int index, Arena *arena);

/* The same without copying the text, so the data must stay on the stack while the value is used.
 * The keys in the list `first_keys`, which may be NULL, go in front. */
Value *convert_borrow(lua_State *lua, int index, Arena *arena, const Value *first_keys);

/* Only for a value in which keys are looked up, since their order changes from run to run. */
Value *convert_borrow_unsorted(lua_State *lua, int index, Arena *arena);

#endif
