#include "host/convert.h"

#include "base/limits.h"
#include "base/text.h"
#include "value/dated.h"

#include <lauxlib.h>
#include <string.h>

#define BOX "cozyc.box"

/* Outputs wrap a spec's deepest value in a few more levels. */
enum { DEEPEST_OUTPUT = 2 * LIMIT_DEPTH, STACK_PER_LEVEL = 6, BOX_TEXT = 1, BOX_TAG = 2 };

static int box_text(lua_State *lua)
{
    lua_getiuservalue(lua, 1, BOX_TEXT);
    return 1;
}

static int box_field(lua_State *lua)
{
    const char *field = lua_tostring(lua, 2);
    if (!text_equal(field, "text") && !text_equal(field, "tag"))
        return 0;
    lua_getiuservalue(lua, 1, text_equal(field, "text") ? BOX_TEXT : BOX_TAG);
    return 1;
}

void convert_open(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"__tostring", box_text}, {"__index", box_field}, {0}};
    luaL_newmetatable(lua, BOX);
    luaL_setfuncs(lua, methods, 0);
    luaL_newmetatable(lua, CONVERT_LIST);
    lua_pop(lua, 2);
}

void convert_push_box(lua_State *lua, const char *text, const char *tag)
{
    lua_newuserdatauv(lua, 0, BOX_TAG);
    luaL_setmetatable(lua, BOX);
    lua_pushstring(lua, text);
    lua_setiuservalue(lua, -2, BOX_TEXT);
    lua_pushstring(lua, tag);
    lua_setiuservalue(lua, -2, BOX_TAG);
}

void convert_push_list(lua_State *lua, size_t room)
{
    lua_createtable(lua, (int)room, 0);
    luaL_setmetatable(lua, CONVERT_LIST);
}

static void push_scalar(lua_State *lua, const Value *value)
{
    if (value->kind == VALUE_BARE || value->tag)
        convert_push_box(lua, value->text, value->tag);
    else if (value->kind == VALUE_STRING)
        lua_pushlstring(lua, value->text, value->count);
    else if (value->kind == VALUE_INTEGER)
        lua_pushinteger(lua, value_number(value));
    else if (value->kind == VALUE_BOOLEAN)
        lua_pushboolean(lua, value_is_true(value));
    else
        lua_pushlightuserdata(lua, NULL);
}

static void push_table(lua_State *lua, ValueKind kind, size_t count)
{
    luaL_checkstack(lua, STACK_PER_LEVEL, NULL);
    if (kind == VALUE_LIST)
        convert_push_list(lua, count);
    else
        lua_createtable(lua, 0, (int)count);
}

void convert_push(lua_State *lua, const Value *value)
{
    if (value_is_scalar(value)) {
        push_scalar(lua, value);
        return;
    }
    push_table(lua, value->kind, value->count);
    for (size_t i = 0; i < value->count; i++) {
        if (value->kind == VALUE_LIST) {
            convert_push(lua, value->items[i]);
            lua_rawseti(lua, -2, (lua_Integer)i + 1);
        } else {
            lua_pushlstring(lua, value->entries[i].key->text, value->entries[i].key->count);
            convert_push(lua, value->entries[i].value);
            lua_rawset(lua, -3);
        }
    }
}

bool convert_push_packed(lua_State *lua, const Packed *packed, const Value *when)
{
    packed = when ? dated_open(packed, &when) : packed;
    if (!packed)
        return false;
    if (packed->kind != VALUE_LIST && packed->kind != VALUE_MAP) {
        const char *text = (const char *)packed->words;
        push_scalar(lua, &(Value){.kind = packed->kind, .count = packed->count, .text = text});
        return true;
    }
    push_table(lua, packed->kind, packed->count);
    lua_Integer length = 0;
    for (size_t i = 0; i < packed_items(packed); i++) {
        if (convert_push_packed(lua, packed_item(packed, i), when))
            lua_rawseti(lua, -2, ++length);
    }
    for (size_t i = 0; i < packed_entries(packed); i++) {
        bool is_data = !when || !dated_is_bound(packed, i);
        if (is_data && convert_push_packed(lua, packed_value(packed, i), when))
            lua_setfield(lua, -2, packed_key(packed, i));
    }
    return true;
}

typedef struct Puller {
    lua_State *lua;
    Arena *arena;
    bool borrows;
    bool sorts;
    Value *first_keys; /* as a map */
} Puller;

/* Text from a file is valid already, but a file name or a policy's message may be any bytes. */
static Value *pull_text(const Puller *puller, int index, ValueKind kind)
{
    /* The text of a number lasts no longer than its place on the stack. */
    bool lasts = puller->borrows && lua_type(puller->lua, index) == LUA_TSTRING;
    const char *text = lua_tostring(puller->lua, index);
    size_t length = strlen(text);
    if (utf8_valid(text, length)) {
        text = lasts ? text : arena_copy(puller->arena, text, length);
        return value_scalar(puller->arena, kind, text, length);
    }
    Buffer printable = {.arena = puller->arena};
    text_append_printable(&printable, text, length);
    return value_scalar(puller->arena, kind, buffer_text(&printable), printable.length);
}

static Value *pull_top(const Puller *puller, int depth);

static Value *pull_map(const Puller *puller, int depth)
{
    lua_State *lua = puller->lua;
    Value *map = value_map(puller->arena);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_error(lua, "the key of a map must be a string");
        Value *key = pull_text(puller, -2, VALUE_STRING);
        map_put(puller->arena, map, key, pull_top(puller, depth));
    }
    if (puller->sorts)
        map_sort(puller->arena, map, puller->first_keys);
    return map;
}

static Value *pull_table(const Puller *puller, int depth)
{
    lua_State *lua = puller->lua;
    if (depth > DEEPEST_OUTPUT)
        luaL_error(lua, "a table holds itself, or is nested too deeply");
    luaL_checkstack(lua, STACK_PER_LEVEL, NULL);
    lua_Integer length = (lua_Integer)lua_rawlen(lua, -1);
    if (lua_getmetatable(lua, -1))
        lua_pop(lua, 1);
    else if (length == 0)
        return pull_map(puller, depth);
    Value *list = value_list(puller->arena);
    for (lua_Integer i = 1; i <= length; i++) {
        lua_rawgeti(lua, -1, i);
        list_append(puller->arena, list, pull_top(puller, depth));
    }
    return list;
}

static Value *pull_box(const Puller *puller)
{
    lua_State *lua = puller->lua;
    bool tagged = lua_getiuservalue(lua, -1, BOX_TAG) == LUA_TSTRING;
    lua_getiuservalue(lua, -2, BOX_TEXT);
    Value *value = pull_text(puller, -1, tagged ? VALUE_STRING : VALUE_BARE);
    value->tag = tagged ? pull_text(puller, -2, VALUE_STRING)->text : NULL;
    lua_pop(lua, 2);
    return value;
}

/* Converts and pops the top of the stack. */
static Value *pull_top(const Puller *puller, int depth)
{
    lua_State *lua = puller->lua;
    Value *value = NULL;
    switch (lua_type(lua, -1)) {
    case LUA_TSTRING:
        value = pull_text(puller, -1, VALUE_STRING);
        break;
    case LUA_TNUMBER:
        value = lua_isinteger(lua, -1) ? value_integer(puller->arena, lua_tointeger(lua, -1))
                                       : pull_text(puller, -1, VALUE_BARE);
        break;
    case LUA_TBOOLEAN:
        value = value_boolean(puller->arena, lua_toboolean(lua, -1));
        break;
    case LUA_TTABLE:
        value = pull_table(puller, depth + 1);
        break;
    case LUA_TUSERDATA:
        value = pull_box(puller);
        break;
    case LUA_TLIGHTUSERDATA:
        value = value_scalar(puller->arena, VALUE_NULL, "null", 4);
        break;
    default:
        luaL_error(lua, "a %s is not data", luaL_typename(lua, -1));
    }
    lua_pop(lua, 1);
    return value;
}

static Value *pull(const Puller *puller, int index)
{
    lua_pushvalue(puller->lua, index);
    return pull_top(puller, 0);
}

Value *convert_pull(lua_State *lua, int index, Arena *arena)
{
    return pull(&(Puller){lua, arena, .sorts = true}, index);
}

Value *convert_borrow(lua_State *lua, int index, Arena *arena, const Value *first_keys)
{
    Puller puller = {lua, arena, .borrows = true, .sorts = true, .first_keys = value_map(arena)};
    for (size_t i = 0; i < value_size(first_keys); i++)
        map_put(arena, puller.first_keys, first_keys->items[i], first_keys->items[i]);
    return pull(&puller, index);
}

Value *convert_borrow_unsorted(lua_State *lua, int index, Arena *arena)
{
    return pull(&(Puller){lua, arena, .borrows = true}, index);
}
