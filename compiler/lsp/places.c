#include "lsp/places.h"

#include "base/text.h"
#include "read/path.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *local_part(const char *uri)
{
    static const char *const prefixes[] = {"file:///", "file://localhost/", "file:/"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i]);
        if (strncasecmp(uri, prefixes[i], length) == 0 && uri[length] != '/')
            return uri + length - 1;
    }
    return NULL;
}

const char *uri_to_path(Arena *arena, const char *uri)
{
    const char *at = local_part(uri);
    if (!at || strstr(at, "%00"))
        return uri;
    Buffer path = {.arena = arena};
    while (*at) {
        bool is_escape = *at == '%' && strspn(at + 1, TEXT_DIGITS "abcdefABCDEF") >= 2;
        if (is_escape)
            buffer_putc(&path, (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16));
        else
            buffer_putc(&path, *at);
        at += is_escape ? 3 : 1;
    }
    return buffer_text(&path);
}

const char *uri_of_path(Arena *arena, const char *path)
{
    Buffer uri = {.arena = arena};
    buffer_puts(&uri, "file://");
    for (; *path; path++) {
        if (strchr(TEXT_LETTERS TEXT_DIGITS "-._~/", *path))
            buffer_putc(&uri, *path);
        else
            buffer_printf(&uri, "%%%02X", (unsigned char)*path);
    }
    return buffer_text(&uri);
}

const char *uri_resolve(Arena *arena, const char *uri)
{
    return uri_of_path(arena, path_resolve(arena, uri_to_path(arena, uri)));
}

bool position_read(json_t *json, Position *position)
{
    return json_unpack(json, "{s:I, s:I}", "line", &position->line, "character",
                       &position->character) == 0 &&
           position->line >= 0 && position->character >= 0;
}

bool range_read(json_t *json, Position *start, Position *end)
{
    return position_read(json_object_get(json, "start"), start) &&
           position_read(json_object_get(json, "end"), end);
}

/* The UTF-16 units of the character that this byte of UTF-8 starts; 0 if it starts none. */
static int units_of(char byte)
{
    if ((byte & 0xC0) == 0x80)
        return 0;
    return (byte & 0xF8) == 0xF0 ? 2 : 1;
}

size_t position_offset(const char *text, size_t length, Position position)
{
    size_t at = 0;
    for (; at < length && position.line > 0; at++)
        position.line -= text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n');
    for (; at < length && text[at] != '\n' && text[at] != '\r'; at++) {
        position.character -= units_of(text[at]);
        if (position.character < 0)
            break;
    }
    return at;
}

/* An editor that sends the mark counts it too. */
static int marks_before(const Source *source, json_int_t line)
{
    return line == 0 && source->unsaved && text_starts_with(source->unsaved->text, "\uFEFF");
}

size_t position_in_source(const Source *source, Position position)
{
    position.character -= marks_before(source, position.line);
    return position_offset(source->text, source->length, position);
}

static json_t *position_of(Arena *arena, Source *source, uint32_t line, uint32_t column)
{
    if (!source || line == 0)
        return json_pack("{s:i, s:i}", "line", 0, "character", 0);
    size_t length;
    const char *text = source_line(arena, source, line, &length);
    if (line > source->line_count)
        return position_of(arena, source, source->line_count, UINT32_MAX);
    int units = marks_before(source, line - 1);
    for (size_t at = 0; at < length && column > 1; at++) {
        units += units_of(text[at]);
        column -= units_of(text[at]) > 0;
    }
    return json_pack("{s:i, s:i}", "line", (int)line - 1, "character", units);
}

json_t *range_of_span(Arena *arena, Span span)
{
    return json_pack("{s:o, s:o}", "start", position_of(arena, span.source, span.line, span.column),
                     "end", position_of(arena, span.source, span.end_line, span.end_column));
}
