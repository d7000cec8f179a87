#include "read/lines.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

Value *lines_read(Context *context, Source *source)
{
    Arena *arena = context->arena;
    Value *lines = value_list(arena);
    lines->span = source_span(source);
    const char *start = source->text;
    for (uint32_t number = 1; *start; number++) {
        if (number > LIMIT_VALUES) {
            diag_limit(context, lines->span, "this file", LIMIT_VALUES, "lines");
            return NULL;
        }
        size_t length = strcspn(start, "\n");
        Value *line = value_string(arena, arena_copy(arena, start, length));
        line->span = (Span){source, number, 1, number, 1 + (uint32_t)utf8_count(start, length)};
        list_append(arena, lines, line);
        start += length + (start[length] == '\n');
    }
    return lines;
}
