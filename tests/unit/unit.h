/* What the unit tests share: cmocka, and one compilation that lasts for a test. */
#ifndef COZYC_UNIT_H
#define COZYC_UNIT_H

#include "emit/yaml.h"
#include "read/yaml.h"
#include "value/pack.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static Arena arena;
static Context context = {.arena = &arena};

static inline int forget(void **state)
{
    (void)state;
    arena_release(&arena);
    context = (Context){.arena = &arena};
    return 0;
}

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test_teardown(name, forget)

/* Returns the first document, or NULL. */
static inline Value *parse(const char *text)
{
    Source *source = source_from_bytes(&context, "test", text, strlen(text));
    const Value *documents = source ? yaml_read(&context, source, READ_STRICT) : NULL;
    return value_size(documents) ? documents->items[0] : NULL;
}

static inline const Packed *pack(const Value *value)
{
    return packed_root(value_pack(&arena, value, true).bytes);
}

static inline const char *as_yaml(Value *value, YamlStyle style)
{
    Buffer out = {.arena = &arena};
    Value *documents = value_list(&arena);
    list_append(&arena, documents, value);
    emit_yaml(&out, documents, style);
    return buffer_text(&out);
}

/* A number below `bound`, the same in every run. The generator is xorshift64. */
static inline size_t draw(size_t bound)
{
    static uint64_t state = 88172645463325252U;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (size_t)(state % bound);
}

#endif
