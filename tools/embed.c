/* Prints the C source of EMBEDDED_FILES (compiler/base/embedded.h) for the files it is given. */
#include "base/embedded.h"
#include "base/text.h"
#include "read/yaml.h"
#include "report/records.h"
#include "value/pack.h"

#include <lauxlib.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_PER_LINE = 64 };

/* This program is linked with the compiler's own readers, before there is anything to embed. */
const EmbeddedFile EMBEDDED_FILES[] = {{0}};

static int append_bytecode(lua_State *lua, const void *bytes, size_t length, void *out)
{
    (void)lua;
    buffer_append(out, bytes, length);
    return 0;
}

static bool compile_lua(Buffer *out, const char *path)
{
    lua_State *lua = luaL_newstate();
    bool loaded = luaL_loadfilex(lua, path, "t") == LUA_OK;
    if (loaded)
        lua_dump(lua, append_bytecode, out, false);
    else
        fprintf(stderr, "%s\n", lua_tostring(lua, -1));
    lua_close(lua);
    return loaded;
}

/* As words, which packed values need for their alignment. At least one zero byte follows. */
static void print_bytes(const char *bytes, size_t length)
{
    fputs(", (const void *)(const uint32_t[]){\n", stdout);
    for (size_t at = 0; at < length; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, bytes + at, length - at < sizeof word ? length - at : sizeof word);
        printf("%u,%s", word, (at + sizeof word) % BYTES_PER_LINE ? "" : "\n");
    }
    fputs("0}", stdout);
}

static bool print_entry(Context *context, const char *path)
{
    Buffer compiled = {.arena = context->arena};
    Source *source = source_open(context, path, (Span){0});
    bool is_module = text_starts_with(path, "lua/");
    bool is_data = text_starts_with(path, "schemas/");
    bool is_table = is_data && strchr(path, '/') != strrchr(path, '/');
    if (source && is_data) {
        const Value *data = yaml_read_map(context, source, "a schema");
        if (data)
            compiled = value_pack(context->arena, data, true);
    }
    if (context->diagnostics) {
        fputs(map_text(records_collect(context, false)->items[0], "rendered"), stderr);
        return false;
    }
    if (!source || (is_module && !compile_lua(&compiled, path)))
        return false;
    printf("{\"%s\"", path);
    print_bytes(source->text, is_module || is_table ? 0 : strlen(source->text));
    print_bytes(compiled.bytes, compiled.length);
    printf(", %zu},\n", compiled.length);
    return true;
}

int main(int count, char **paths)
{
    Arena arena = {0};
    bool fine = true;
    puts("#include \"base/embedded.h\"\n#include <stdint.h>\nconst EmbeddedFile EMBEDDED_FILES[] = "
         "{");
    for (int i = 1; i < count && fine; i++, arena_clear(&arena))
        fine = print_entry(&(Context){.arena = &arena}, paths[i]);
    puts("{0}};");
    arena_release(&arena);
    return !fine || fflush(stdout) != 0;
}
