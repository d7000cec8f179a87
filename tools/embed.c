/* Prints the C source of EMBEDDED_FILES (compiler/base/embedded.h) for the files that it is
 * given, which must be in order. */
#include "base/embedded.h"
#include "base/text.h"
#include "bytecode.h"
#include "read/yaml.h"
#include "report/records.h"
#include "value/pack.h"

#include <lz4hc.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_PER_LINE = 64 };

/* This program is linked with the compiler's own readers, before there is anything to embed. */
EmbeddedFile EMBEDDED_FILES[] = {{0}};
const size_t EMBEDDED_COUNT = 0;

static void print_compressed(Arena *arena, const char *bytes, size_t length)
{
    int room = LZ4_compressBound((int)length);
    char *compressed = arena_take(arena, (size_t)room, 1);
    int count = LZ4_compress_HC(bytes, compressed, (int)length, room, LZ4HC_CLEVEL_DEFAULT);
    fputs(", {\"", stdout);
    for (int i = 0; i < count; i++)
        printf("%s\\%o", i % BYTES_PER_LINE ? "" : "\"\n\"", (unsigned char)compressed[i]);
    printf("\", %d, %zu}", count, length);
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
    if (!source || (is_module && !bytecode_compile(&compiled, path)))
        return false;
    printf("{\"%s\"", path);
    print_compressed(context->arena, source->text,
                     is_module || is_table ? 0 : strlen(source->text));
    print_compressed(context->arena, buffer_text(&compiled), compiled.length);
    puts("},");
    return true;
}

int main(int count, char **paths)
{
    Arena arena = {0};
    bool fine = true;
    puts("#include \"base/embedded.h\"\nEmbeddedFile EMBEDDED_FILES[] = {");
    for (int i = 1; i < count && fine; i++, arena_clear(&arena))
        fine = print_entry(&(Context){.arena = &arena}, paths[i]);
    printf("};\nconst size_t EMBEDDED_COUNT = %d;\n", count - 1);
    arena_release(&arena);
    return !fine || fflush(stdout) != 0;
}
