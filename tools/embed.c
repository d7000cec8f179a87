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
const EmbeddedFile EMBEDDED_FILES[] = {{0}};
const size_t EMBEDDED_COUNT = 0;

static Buffer compress(Buffer plain)
{
    int most = LZ4_compressBound((int)plain.length);
    char *bytes = arena_array(plain.arena, (size_t)most, 1);
    int length = LZ4_compress_HC(plain.bytes, bytes, (int)plain.length, most, LZ4HC_CLEVEL_DEFAULT);
    return (Buffer){plain.arena, bytes, (size_t)length, (size_t)most};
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
    if (!source || (is_module && !bytecode_compile(&compiled, path)))
        return false;
    size_t bytecode_length = is_module ? compiled.length : 0;
    if (is_module)
        compiled = compress(compiled);
    printf("{\"%s\"", path);
    print_bytes(source->text, is_module || is_table ? 0 : strlen(source->text));
    print_bytes(compiled.bytes, compiled.length);
    printf(", %zu, %zu},\n", compiled.length, bytecode_length);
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
    printf("};\nconst size_t EMBEDDED_COUNT = %d;\n", count - 1);
    arena_release(&arena);
    return !fine || fflush(stdout) != 0;
}
