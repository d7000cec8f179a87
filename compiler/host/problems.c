#include "host/problems.h"

#include "base/limits.h"
#include "base/text.h"
#include "host/convert.h"
#include "host/state.h"
#include "schema/advice.h"
#include "schema/audit.h"

#include <lauxlib.h>

enum { ARGUMENT_VALUE = 1, ARGUMENT_OPTIONS, ARGUMENT_HAS_FORMAT };

typedef struct Run {
    lua_State *lua;
    Validator validator;
    Schema top;
    Value *problems;
} Run;

static bool has_format(void *owner, const char *format, Value *text)
{
    lua_State *lua = ((Run *)owner)->lua;
    lua_pushvalue(lua, ARGUMENT_HAS_FORMAT);
    lua_pushstring(lua, format);
    lua_pushstring(lua, text->text);
    lua_call(lua, 2, 1);
    bool fits = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return fits;
}

static void set_flag(Arena *arena, Value *record, const char *key, bool flag)
{
    if (flag)
        map_set(arena, record, key, value_boolean(arena, true));
}

static Value *expectation(Arena *arena, const Problem *problem)
{
    if (text_among(problem->kind, "enum unknown-key"))
        return advice_choices(arena, problem);
    if (!problem->types)
        return problem->expected ? value_unpack(arena, problem->expected) : NULL;
    Value *names = value_list(arena);
    for (Type type = TYPE_NULL; type <= TYPE_STRING; type++) {
        if (problem->types & TYPE_BIT(type))
            list_append(arena, names, value_string(arena, type_name(type)));
    }
    return names;
}

/* Of a schema that changes, the first form has the earliest bound and the last has the latest. */
static void set_versions(Arena *arena, Value *record, const Packed *dated)
{
    const Packed *forms = packed_get(dated, "one");
    size_t count = packed_items(forms);
    const Packed *since = packed_get(dated, "since");
    const Packed *until = packed_get(dated, "until");
    if (count > 0 && !since && !until) {
        since = packed_get(packed_item(forms, 0), "since");
        until = packed_get(packed_item(forms, count - 1), "until");
    }
    map_set_text(arena, record, "since", packed_text(since));
    map_set_text(arena, record, "until", packed_text(until));
}

static void add_problem(void *owner, const Problem *problem)
{
    Run *run = owner;
    Arena *arena = run->validator.arena;
    if (run->problems->count == LIMIT_FINDINGS)
        return;
    Value *record = value_map(arena);
    list_append(arena, run->problems, record);
    map_set_text(arena, record, "kind", problem->kind);
    map_set_text(arena, record, "path", field_path(arena, problem->field));
    const Field *keyed = problem->field;
    while (keyed->parent && !keyed->key)
        keyed = keyed->parent;
    map_set_text(arena, record, "key", value_text(keyed->key));
    set_flag(arena, record, "in_key", problem->field->in_key);
    map_set(arena, record, "expected", expectation(arena, problem));
    map_set_text(arena, record, "format", packed_text(schema_get(problem->schema, "format")));

    bool unknown = text_equal(problem->kind, "unknown-key");
    const Value *value = unknown ? map_get(problem->value, keyed->key->text) : problem->value;
    if (value_is_scalar(value))
        map_set(arena, record, "value", value_copy(arena, value));
    if (unknown || text_equal(problem->kind, "enum")) {
        map_set_text(arena, record, "meant", advice_meant(arena, problem));
        map_set_text(arena, record, "replacement", advice_replacement(arena, problem));
        set_versions(arena, record, advice_other_versions(problem));
    }
    if (unknown) {
        map_set_text(arena, record, "belongs", advice_belongs(&run->validator, run->top, problem));
        set_flag(arena, record, "unwrap", advice_unwrap(problem));
    }
}

static Arena *fresh_arena(lua_State *lua)
{
    Arena *arena = &host_of(lua)->validation;
    arena_clear(arena);
    return arena;
}

static const Packed *pull_schema(lua_State *lua, int index, Arena *arena)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        return packed_root(value_pack(arena, convert_borrow(lua, index, arena, NULL), false).bytes);
    const Packed *root = packed_embedded(lua_tostring(lua, index));
    if (!root)
        luaL_error(lua, "cannot read %s", lua_tostring(lua, index));
    return root;
}

/* Leaves the option on the stack, which keeps its text alive, and returns its index. */
static int option(lua_State *lua, const char *name)
{
    lua_getfield(lua, ARGUMENT_OPTIONS, name);
    return lua_gettop(lua);
}

static Schema pull_top(lua_State *lua, Arena *arena)
{
    const Packed *root = pull_schema(lua, option(lua, "table"), arena);
    const char *pointer = luaL_optstring(lua, option(lua, "pointer"), "");
    const char *version = luaL_optstring(lua, option(lua, "version"), NULL);
    const Packed *node = packed_find(arena, root, pointer);
    if (!node)
        luaL_error(lua, "the schema has nothing at %s", pointer);
    return schema_child((Schema){root, root, version ? value_string(arena, version) : NULL}, node);
}

int problems_validate(lua_State *lua)
{
    static const char *const scalars[] = {"exact", "text", "any", NULL};
    static const char *const nulls[] = {"absent", "typed", NULL};
    luaL_checktype(lua, ARGUMENT_OPTIONS, LUA_TTABLE);
    luaL_checktype(lua, ARGUMENT_HAS_FORMAT, LUA_TFUNCTION);
    Arena *arena = fresh_arena(lua);
    Run run = {lua, .top = pull_top(lua, arena), .problems = value_list(arena)};
    Validator *validator = &run.validator;
    *validator = (Validator){arena, .has_format = has_format, .report = add_problem, .owner = &run};
    validator->scalars = (Scalars)luaL_checkoption(lua, option(lua, "scalars"), "exact", scalars);
    validator->typed_nulls = luaL_checkoption(lua, option(lua, "nulls"), "absent", nulls) == 1;
    validator->partial = lua_toboolean(lua, option(lua, "partial"));
    validator->closed = lua_toboolean(lua, option(lua, "closed"));
    /* To pass a value because its schema is of other versions would be silence without a check. */
    if (!run.top.node)
        run.top.node = packed_root(value_pack(arena, value_boolean(arena, false), false).bytes);
    if (!lua_isnil(lua, ARGUMENT_VALUE))
        validate(validator, run.top, convert_borrow(lua, ARGUMENT_VALUE, arena, NULL));
    convert_push(lua, run.problems);
    return 1;
}

int problems_audit(lua_State *lua)
{
    Arena *arena = fresh_arena(lua);
    Value *formats = value_map(arena);
    convert_push(lua, audit_faults(arena, pull_schema(lua, 1, arena), formats));
    convert_push(lua, formats);
    return 2;
}
