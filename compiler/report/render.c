#include "report/render.h"

#include "base/text.h"
#include "read/source.h"

#include <stdio.h>
#include <string.h>

/* A longer line, such as minified JSON, is shown as a window around the fault. */
enum { WIDEST_EXCERPT = 120, CONTEXT_COLUMNS = 30 };

enum { MOST_UNCHECKED_SHOWN = 8 };

#define STYLE_MARGIN "1;34"
#define STYLE_NOTE "1;36"
#define STYLE_BOLD "1"

typedef struct Canvas {
    Buffer out;
    bool colour;
    const char *severity_style;
    int margin; /* the width of the line numbers */
} Canvas;

static void paint(Canvas *canvas, const char *style, const char *text)
{
    bool styled = canvas->colour && style;
    if (styled)
        buffer_printf(&canvas->out, "\033[%sm", style);
    text_append_printable(&canvas->out, text, strlen(text));
    if (styled)
        buffer_puts(&canvas->out, "\033[0m");
}

static void paint_margin(Canvas *canvas, const char *number, const char *mark)
{
    paint(canvas, STYLE_MARGIN,
          arena_format(canvas->out.arena, "%*s%s", canvas->margin, number, mark));
}

static void end_line(Canvas *canvas)
{
    buffer_putc(&canvas->out, '\n');
}

static void paint_location(Canvas *canvas, const char *arrow, Span span)
{
    paint_margin(canvas, "", arrow);
    paint(canvas, NULL, span.source->path);
    if (span.line)
        buffer_printf(&canvas->out, ":%u:%u", span.line, span.column);
    end_line(canvas);
    if (span.line) {
        paint_margin(canvas, "", " |");
        end_line(canvas);
    }
}

/* East Asian scripts and emoji take two cells of a terminal. */
static size_t cells_of(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0xD7A3) ||
                   (character >= 0xFF01 && character <= 0xFF60) || character >= 0x1F300
               ? 2
               : 1;
}

typedef struct Excerpt {
    Buffer text;
    size_t cells_before;
    size_t cells_marked;
} Excerpt;

static Excerpt make_excerpt(Arena *arena, Span span)
{
    Excerpt excerpt = {.text = {.arena = arena}};
    uint32_t first =
        span.column > WIDEST_EXCERPT - CONTEXT_COLUMNS ? span.column - CONTEXT_COLUMNS : 1;
    size_t length;
    const char *line = source_from_column(arena, span.source, span.line, first, &length);
    size_t end = span.end_line == span.line ? span.end_column : SIZE_MAX;
    if (first > 1) {
        buffer_puts(&excerpt.text, "...");
        excerpt.cells_before = excerpt.text.length;
    }
    size_t at = 0;
    for (uint32_t column = first; at < length && column < first + WIDEST_EXCERPT; column++) {
        uint32_t character;
        size_t size = utf8_decode(line + at, length - at, &character);
        size = size ? size : 1;
        bool hidden = source_is_hidden(span.source, span.line, column);
        size_t cells = hidden ? 1 : cells_of(character);
        buffer_append(&excerpt.text, hidden ? "*" : line + at, hidden ? 1 : size);
        excerpt.cells_before += column < span.column ? cells : 0;
        excerpt.cells_marked += column >= span.column && column < end ? cells : 0;
        at += size;
    }
    if (at < length)
        buffer_puts(&excerpt.text, "...");
    return excerpt;
}

static void paint_label(Canvas *canvas, const Label *label, bool primary, const char **shown_line)
{
    Arena *arena = canvas->out.arena;
    Excerpt excerpt = make_excerpt(arena, label->span);
    const char *number = arena_format(arena, "%u", label->span.line);
    const char *line = arena_format(arena, "%s %s", number, buffer_text(&excerpt.text));
    if (!text_equal(line, *shown_line)) {
        paint_margin(canvas, number, " |");
        if (excerpt.text.length)
            paint(canvas, NULL, line + strlen(number));
        end_line(canvas);
        *shown_line = line;
    }

    Buffer marks = {.arena = arena};
    buffer_repeat(&marks, primary ? '^' : '-', excerpt.cells_marked ? excerpt.cells_marked : 1);
    if (label->text)
        buffer_printf(&marks, " %s", label->text);
    paint_margin(canvas, "", " |");
    buffer_repeat(&canvas->out, ' ', excerpt.cells_before + 1);
    paint(canvas, primary ? canvas->severity_style : STYLE_MARGIN, buffer_text(&marks));
    end_line(canvas);
}

/* Paints, in line order, the labels that share a file with label number `first`. */
static void paint_file(Canvas *canvas, const Diagnostic *diagnostic, size_t first, bool painted[])
{
    const Label *labels = diagnostic->labels;
    const char *shown_line = NULL;
    paint_location(canvas, first == 0 ? "--> " : "::: ", labels[first].span);
    for (;;) {
        size_t next = MOST_LABELS;
        for (size_t i = first; i < diagnostic->label_count; i++) {
            if (!painted[i] && labels[i].span.source == labels[first].span.source &&
                (next == MOST_LABELS || labels[i].span.line < labels[next].span.line))
                next = i;
        }
        if (next == MOST_LABELS)
            return;
        painted[next] = true;
        if (labels[next].span.line)
            paint_label(canvas, &labels[next], next == 0, &shown_line);
    }
}

static void paint_footer(Canvas *canvas, const char *heading, const char *text)
{
    if (!text)
        return;
    paint_margin(canvas, "", " = ");
    paint(canvas, STYLE_BOLD, heading);
    paint(canvas, NULL, text);
    end_line(canvas);
}

const char *render_diagnostic(Arena *arena, const Diagnostic *diagnostic, bool colour)
{
    static const char *const styles[] = {STYLE_NOTE, "1;33", "1;31"};
    Canvas canvas = {{.arena = arena}, colour, styles[diagnostic->severity], 2};
    for (size_t i = 0; i < diagnostic->label_count; i++) {
        int width = 1 + snprintf(NULL, 0, "%u", diagnostic->labels[i].span.line);
        canvas.margin = width > canvas.margin ? width : canvas.margin;
    }

    paint(&canvas, canvas.severity_style,
          arena_format(arena, "%s[%s]", severity_name(diagnostic->severity), diagnostic->code));
    paint(&canvas, STYLE_BOLD, arena_format(arena, ": %s", diagnostic->message));
    end_line(&canvas);

    bool painted[MOST_LABELS] = {false};
    for (size_t i = 0; i < diagnostic->label_count; i++) {
        if (!painted[i] && diagnostic->labels[i].span.source)
            paint_file(&canvas, diagnostic, i, painted);
    }
    paint_footer(&canvas, "note: ", diagnostic->note);
    paint_footer(&canvas, "help: ", diagnostic->help);
    return buffer_text(&canvas.out);
}

static void paint_unchecked(Canvas *canvas, const Value *entry)
{
    Buffer row = {.arena = canvas->out.arena};
    buffer_puts(&row, map_text(entry, "file"));
    if (value_number(map_get(entry, "line")) > 0)
        buffer_printf(&row, ":%s", map_text(entry, "line"));
    if (*map_text(entry, "path"))
        buffer_printf(&row, ": `%s`", map_text(entry, "path"));
    buffer_printf(&row, "%s%s", row.length ? ": " : "", map_text(entry, "reason"));
    if (!text_equal(map_text(entry, "code"), "unchecked"))
        buffer_printf(&row, " [%s]", map_text(entry, "code"));
    paint_margin(canvas, "", "--> ");
    paint(canvas, NULL, buffer_text(&row));
    end_line(canvas);
}

const char *render_unchecked(Arena *arena, const Value *entries, bool colour)
{
    Canvas canvas = {{.arena = arena}, colour, STYLE_NOTE, 2};
    paint(&canvas, STYLE_NOTE, "note[unchecked]");
    paint(&canvas, STYLE_BOLD,
          arena_format(arena, ": %u %s not checked", entries->count,
                       entries->count == 1 ? "thing was" : "things were"));
    end_line(&canvas);
    for (size_t i = 0; i < entries->count && i < MOST_UNCHECKED_SHOWN; i++)
        paint_unchecked(&canvas, entries->items[i]);
    if (entries->count > MOST_UNCHECKED_SHOWN)
        paint_footer(&canvas, "help: ", "`--format json` lists them all");
    return buffer_text(&canvas.out);
}

static void append_percent_encoded(Buffer *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (strchr(special, *text))
            buffer_printf(out, "%%%02X", (unsigned)*text);
        else
            buffer_putc(out, *text);
    }
}

void render_annotation(Buffer *out, const Value *record)
{
    const char *severity = map_text(record, "severity");
    const char *line = map_text(record, "line");
    const char *help = map_text(record, "help");
    buffer_printf(out, "::%s ", text_equal(severity, "note") ? "notice" : severity);
    if (*map_text(record, "file")) {
        buffer_puts(out, "file=");
        append_percent_encoded(out, map_text(record, "file"), "%:,");
        buffer_putc(out, ',');
    }
    if (!text_equal(line, "0")) {
        buffer_printf(out, "line=%s,endLine=%s,", line, map_text(record, "endLine"));
        if (text_equal(line, map_text(record, "endLine"))) {
            buffer_printf(out, "col=%s,endColumn=%s,", map_text(record, "column"),
                          map_text(record, "endColumn"));
        }
    }
    buffer_printf(out, "title=%s::", map_text(record, "code"));
    append_percent_encoded(out, map_text(record, "message"), "%");
    if (*help) {
        buffer_puts(out, "%0Ahelp: ");
        append_percent_encoded(out, help, "%");
    }
    buffer_putc(out, '\n');
}
