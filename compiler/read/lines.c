#include "read/lines.h"

#include "base/limits.h"
#include "base/text.h"

Value *lines_one(Arena *arena, Source *source, uint32_t number)
{
    size_t length;
    const char *start = source_line(arena, source, number, &length);
    Value *line = value_string(arena, arena_copy(arena, start, length));
    line->span = (Span){source, number, 1, number, 1 + (uint32_t)utf8_count(start, length)};
    return line;
}

Value *lines_read(Context *context, Source *source)
{
    Value *lines = value_list(context->arena);
    lines->span = source_span(source);
    size_t read = 0;
    for (uint32_t number = 1; read < source->length; number++) {
        if (number > LIMIT_VALUES) {
            diag_limit(context, lines->span, "this file", LIMIT_VALUES, "lines");
            return NULL;
        }
        Value *line = lines_one(context->arena, source, number);
        list_append(context->arena, lines, line);
        read += line->count + 1;
    }
    return lines;
}
