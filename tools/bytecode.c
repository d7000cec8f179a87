/* The names of variables are a fifth of the bytecode, and slow to load. Lua can drop them only
 * together with the line numbers, so this copies a dump without them. The layout is that of
 * ldump.c, which is the same in every release of Lua 5.4. */
#include "bytecode.h"

#include <lauxlib.h>
#include <stdint.h>
#include <stdio.h>

enum {
    /* A signature, five checks of the format, and the number of the main function's upvalues. */
    HEADER_BYTES = 15 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    SIGNATURE_BYTES = 3, /* of a function: its parameters, whether it has `...`, its stack */
    UPVALUE_BYTES = 3,
    INTEGER_TAG = LUA_TNUMBER,
    FLOAT_TAG = LUA_TNUMBER | 0x10,
    TYPE_MASK = 0x0F,
    LAST_DIGIT = 0x80, /* numbers are written in base 128 */
};

typedef struct Dump {
    const char *at;
    const char *uncopied;
    Buffer *out;
} Dump;

static size_t read_number(Dump *dump)
{
    size_t number = 0;
    for (unsigned char digit = 0; digit < LAST_DIGIT;) {
        digit = (unsigned char)*dump->at++;
        number = number * LAST_DIGIT + digit % LAST_DIGIT;
    }
    return number;
}

static void pass_array(Dump *dump, size_t item_bytes)
{
    size_t count = read_number(dump);
    dump->at += count * item_bytes;
}

static void pass_string(Dump *dump)
{
    size_t size = read_number(dump); /* one more than its length, or 0 for none */
    dump->at += size ? size - 1 : 0;
}

static void pass_two_numbers(Dump *dump)
{
    read_number(dump);
    read_number(dump);
}

static void pass_constant(Dump *dump)
{
    char tag = *dump->at++;
    if (tag == INTEGER_TAG)
        dump->at += sizeof(lua_Integer);
    else if (tag == FLOAT_TAG)
        dump->at += sizeof(lua_Number);
    else if ((tag & TYPE_MASK) == LUA_TSTRING)
        pass_string(dump);
}

/* Copies what came before the two lists of names, and then two empty lists. */
static void drop_names(Dump *dump)
{
    buffer_append(dump->out, dump->uncopied, (size_t)(dump->at - dump->uncopied));
    buffer_repeat(dump->out, (char)LAST_DIGIT, 2);
    for (size_t locals = read_number(dump); locals > 0; locals--) {
        pass_string(dump);
        pass_two_numbers(dump);
    }
    for (size_t upvalues = read_number(dump); upvalues > 0; upvalues--)
        pass_string(dump);
    dump->uncopied = dump->at;
}

static void copy_function(Dump *dump)
{
    pass_string(dump);      /* its file */
    pass_two_numbers(dump); /* its first and last line */
    dump->at += SIGNATURE_BYTES;
    pass_array(dump, sizeof(uint32_t)); /* instructions */
    for (size_t constants = read_number(dump); constants > 0; constants--)
        pass_constant(dump);
    pass_array(dump, UPVALUE_BYTES);
    for (size_t functions = read_number(dump); functions > 0; functions--)
        copy_function(dump);
    pass_array(dump, 1); /* each instruction's line, as a step from that of the one before */
    for (size_t absolute_lines = read_number(dump); absolute_lines > 0; absolute_lines--)
        pass_two_numbers(dump);
    drop_names(dump);
}

static int append_bytes(lua_State *lua, const void *bytes, size_t length, void *out)
{
    (void)lua;
    buffer_append(out, bytes, length);
    return 0;
}

bool bytecode_compile(Buffer *out, const char *path)
{
    lua_State *lua = luaL_newstate();
    bool loaded = luaL_loadfilex(lua, path, "t") == LUA_OK;
    if (loaded) {
        Buffer whole = {.arena = out->arena};
        lua_dump(lua, append_bytes, &whole, false);
        copy_function(&(Dump){whole.bytes + HEADER_BYTES, whole.bytes, out});
    } else {
        fprintf(stderr, "%s\n", lua_tostring(lua, -1));
    }
    lua_close(lua);
    return loaded;
}
