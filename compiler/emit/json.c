#include "emit/json.h"

#include "base/text.h"

#include <string.h>

static void write_string(Buffer *out, const char *text)
{
    buffer_putc(out, '"');
    const char *written = text;
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t character;
        size_t size = utf8_decode(text, (size_t)(end - text), &character);
        text += size ? size : 1;
        if (size && character != '"' && character != '\\' && !text_is_control(character))
            continue;
        buffer_append(out, written, (size_t)(start - written));
        written = text;
        if (character == '\n')
            buffer_puts(out, "\\n");
        else if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else
            buffer_printf(out, "\\u%04x", character);
    }
    buffer_puts(out, written);
    buffer_putc(out, '"');
}

static void start_line(Buffer *out, size_t depth)
{
    buffer_putc(out, '\n');
    buffer_repeat(out, ' ', 2 * depth);
}

static void write_value(Buffer *out, const Value *value, size_t depth)
{
    if (value->kind == VALUE_STRING || value->kind == VALUE_BARE) {
        write_string(out, value->text);
        return;
    }
    if (value_is_scalar(value)) {
        buffer_puts(out, value->kind == VALUE_NULL ? "null" : value->text);
        return;
    }
    bool is_map = value->kind == VALUE_MAP;
    buffer_putc(out, is_map ? '{' : '[');
    for (size_t i = 0; i < value->count; i++) {
        if (i > 0)
            buffer_putc(out, ',');
        start_line(out, depth + 1);
        if (is_map) {
            write_string(out, value->entries[i].key->text);
            buffer_puts(out, ": ");
        }
        write_value(out, is_map ? value->entries[i].value : value->items[i], depth + 1);
    }
    if (value->count)
        start_line(out, depth);
    buffer_putc(out, is_map ? '}' : ']');
}

void emit_json(Buffer *out, const Value *value)
{
    write_value(out, value, 0);
    buffer_putc(out, '\n');
}
