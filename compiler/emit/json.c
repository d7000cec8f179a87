#include "emit/json.h"

#include "base/text.h"

#include <string.h>

static bool is_plain_ascii(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Returns the character's length in bytes. */
static size_t write_character(Buffer *out, const char *text, size_t available)
{
    uint32_t character;
    size_t size = utf8_decode(text, available, &character);
    if (character == '\n')
        buffer_puts(out, "\\n");
    else if (character == '"' || character == '\\')
        buffer_append(out, (char[]){'\\', *text}, 2);
    else if (size == 0 || text_is_control(character))
        buffer_printf(out, "\\u%04x", character);
    else
        buffer_append(out, text, size);
    return size ? size : 1;
}

static void write_string(Buffer *out, const char *text)
{
    buffer_putc(out, '"');
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        while (is_plain_ascii(*text))
            text++;
        buffer_append(out, start, (size_t)(text - start));
        if (text < end)
            text += write_character(out, text, (size_t)(end - text));
    }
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
