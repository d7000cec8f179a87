#include "host/natives.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "base/sha256.h"
#include "base/text.h"
#include "emit/json.h"
#include "emit/template.h"
#include "emit/yaml.h"
#include "graph/graph.h"
#include "host/convert.h"
#include "host/isolate.h"
#include "host/problems.h"
#include "host/tables.h"
#include "net/address.h"
#include "read/gzip.h"
#include "read/yaml.h"

#include <arpa/inet.h>
#include <lauxlib.h>
#include <string.h>

static int push_buffer(lua_State *lua, const Buffer *buffer)
{
    lua_pushlstring(lua, buffer_text(buffer), buffer->length);
    return 1;
}

static int push_if_any(lua_State *lua, const Value *value)
{
    if (value)
        convert_push(lua, value);
    return value != NULL;
}

/* The first argument as a value, with the keys that the second lists in front. */
static Value *pull_ordered(lua_State *lua, Arena *arena)
{
    const Value *first_keys = lua_istable(lua, 2) ? convert_borrow(lua, 2, arena, NULL) : NULL;
    return convert_borrow(lua, 1, arena, first_keys);
}

static int native_yaml(lua_State *lua)
{
    Buffer out = {.arena = host_scratch(lua)};
    YamlStyle style = lua_toboolean(lua, 3) ? YAML_STYLE_CONCISE : YAML_STYLE_DEFENSIVE;
    emit_yaml(&out, pull_ordered(lua, out.arena), style);
    return push_buffer(lua, &out);
}

static int native_json(lua_State *lua)
{
    Buffer out = {.arena = host_scratch(lua)};
    emit_json(&out, pull_ordered(lua, out.arena));
    return push_buffer(lua, &out);
}

static int native_template(lua_State *lua)
{
    Buffer out = {.arena = host_scratch(lua)};
    const Value *fields = convert_borrow_unsorted(lua, 2, out.arena);
    const char *problem = template_render(&out, luaL_checkstring(lua, 1), fields);
    return problem ? luaL_error(lua, "%s", problem) : push_buffer(lua, &out);
}

static int native_data(lua_State *lua)
{
    const char *path = luaL_checkstring(lua, 1);
    Arena *arena = host_scratch(lua);
    const Packed *root = packed_embedded(path);
    if (!root)
        return luaL_error(lua, "cannot read %s", path);
    const Value *when = lua_isnoneornil(lua, 2) ? NULL : convert_borrow(lua, 2, arena, NULL);
    return convert_push_packed(lua, packed_find(arena, root, luaL_optstring(lua, 3, "")), when);
}

static int native_text(lua_State *lua)
{
    EmbeddedFile *file = embedded_find(luaL_checkstring(lua, 1));
    lua_pushstring(lua, file ? embedded_bytes(&file->text) : NULL);
    return 1;
}

static Located locate_argument(lua_State *lua)
{
    return value_locate(host_scratch(lua), host_of(lua)->request, luaL_checkstring(lua, 1));
}

static int native_parse(lua_State *lua)
{
    Located at = locate_argument(lua);
    if (!at.exact || !value_is(at.value, VALUE_STRING))
        return 0;
    if (!at.value->parsed) {
        Value *documents =
            yaml_read_string(host_of(lua)->context, at.value, luaL_checkstring(lua, 2));
        if (value_size(documents) > 0)
            at.value->parsed = lua_toboolean(lua, 3) ? documents : documents->items[0];
    }
    return push_if_any(lua, at.value->parsed);
}

static int native_has_errors(lua_State *lua)
{
    lua_pushboolean(lua, host_of(lua)->context->error_count > 0);
    return 1;
}

static int native_locate(lua_State *lua)
{
    Located at = locate_argument(lua);
    Span span = at.key && !value_is_scalar(at.value) ? at.key->span : at.value->span;
    if (!at.exact || !span.source)
        return 0;
    lua_pushstring(lua, span.source->path);
    lua_pushinteger(lua, span.line);
    lua_pushinteger(lua, span.column);
    return 3;
}

static int native_block(lua_State *lua)
{
    AddressBlock block;
    if (lua_type(lua, 1) != LUA_TSTRING || !address_parse_block(lua_tostring(lua, 1), &block))
        return 0;
    lua_pushinteger(lua, block.first);
    lua_pushinteger(lua, block.last);
    if (block.prefix < 0)
        return 2;
    lua_pushinteger(lua, block.prefix);
    lua_pushboolean(lua, block.aligned);
    return 4;
}

static int native_ip(lua_State *lua)
{
    const char *text = luaL_checkstring(lua, 1);
    bool is_v6 = strchr(text, ':') != NULL;
    struct in6_addr bytes;
    if (inet_pton(is_v6 ? AF_INET6 : AF_INET, text, &bytes) == 1)
        lua_pushlstring(lua, (const char *)&bytes, is_v6 ? sizeof bytes : sizeof(struct in_addr));
    else
        lua_pushnil(lua);
    return 1;
}

static int native_address(lua_State *lua)
{
    lua_pushstring(lua, address_format(host_scratch(lua), (uint32_t)luaL_checkinteger(lua, 1)));
    return 1;
}

static int native_sha256(lua_State *lua)
{
    size_t length;
    const char *text = luaL_checklstring(lua, 1, &length);
    lua_pushstring(lua, sha256_hex(host_scratch(lua), text, length));
    return 1;
}

static int native_gunzip(lua_State *lua)
{
    size_t length;
    const char *bytes = luaL_checklstring(lua, 1, &length);
    Buffer out = {.arena = host_scratch(lua)};
    return gzip_expand(&out, bytes, length) ? push_buffer(lua, &out) : 0;
}

static int native_suggest(lua_State *lua)
{
    Suggestion suggestion = {.word = luaL_checkstring(lua, 1)};
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (lua_Integer i = 1; lua_rawgeti(lua, 2, i) == LUA_TSTRING; i++, lua_pop(lua, 1))
        suggestion_offer(&suggestion, lua_tostring(lua, -1));
    lua_pushstring(lua, suggestion.best);
    lua_pushboolean(lua, suggestion.tied);
    return 2;
}

static int native_box(lua_State *lua)
{
    convert_push_box(lua, luaL_checkstring(lua, 1), luaL_optstring(lua, 2, NULL));
    return 1;
}

static VertexList pull_vertices(lua_State *lua, Arena *arena, size_t vertex_count)
{
    VertexList list = {.count = lua_rawlen(lua, -1)};
    list.vertices = arena_array(arena, list.count, sizeof *list.vertices);
    for (size_t i = 0; i < list.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        list.vertices[i] = (size_t)lua_tointeger(lua, -1) - 1;
        luaL_argcheck(lua, list.vertices[i] < vertex_count, 1, "no such vertex");
    }
    return list;
}

static void push_vertex_lists(lua_State *lua, const VertexList *lists, size_t count)
{
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_createtable(lua, (int)lists[i].count, 0);
        for (size_t j = 0; j < lists[i].count; j++) {
            lua_pushinteger(lua, (lua_Integer)lists[i].vertices[j] + 1);
            lua_rawseti(lua, -2, (lua_Integer)j + 1);
        }
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
}

static int native_graph(lua_State *lua)
{
    Arena *arena = host_scratch(lua);
    Graph graph = {.count = lua_rawlen(lua, 1)};
    graph.needs = arena_array(arena, graph.count, sizeof *graph.needs);
    for (size_t i = 0; i < graph.count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, 1, (lua_Integer)i + 1);
        graph.needs[i] = pull_vertices(lua, arena, graph.count);
    }
    graph_analyse(arena, &graph);
    lua_pushlstring(lua, graph.reach, graph.count * graph.count);
    lua_createtable(lua, (int)graph.count, 0);
    for (size_t i = 0; i < graph.count; i++) {
        lua_pushinteger(lua, (lua_Integer)graph.waves[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    push_vertex_lists(lua, graph.essential, graph.count);
    push_vertex_lists(lua, graph.cycles, graph.cycle_count);
    return 4;
}

static void set_integer(lua_State *lua, const char *name, lua_Integer number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, name);
}

int natives_open(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"address", native_address},
        {"audit", problems_audit},
        {"block", native_block},
        {"box", native_box},
        {"data", native_data},
        {"get", tables_get},
        {"graph", native_graph},
        {"gunzip", native_gunzip},
        {"has_errors", native_has_errors},
        {"isolate", isolate_run},
        {"ip", native_ip},
        {"json", native_json},
        {"list", tables_list},
        {"locate", native_locate},
        {"parse", native_parse},
        {"sha256", native_sha256},
        {"suggest", native_suggest},
        {"template", native_template},
        {"text", native_text},
        {"validate", problems_validate},
        {"with", tables_with},
        {"yaml", native_yaml},
        {0},
    };
    convert_open(lua);
    luaL_newlib(lua, functions);
    lua_pushlightuserdata(lua, NULL);
    lua_setfield(lua, -2, "null");
    luaL_getmetatable(lua, CONVERT_LIST);
    lua_setfield(lua, -2, "list_mark");
    lua_pushliteral(lua, COZYC_VERSION);
    lua_setfield(lua, -2, "version");
    lua_pushliteral(lua, VALUE_PLACEHOLDER);
    lua_setfield(lua, -2, "placeholder");
    set_integer(lua, "most_nodes", LIMIT_NODES);
    set_integer(lua, "most_packages", LIMIT_GRAPH_VERTICES);
    set_integer(lua, "most_findings", LIMIT_FINDINGS);
    return 1;
}
