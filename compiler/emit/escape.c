#include "emit/escape.h"

#include "base/text.h"

#include <string.h>

/* Appends the bytes before the first of `special`, and returns where that stands. */
static const char *append_until(Buffer *out, const char *text, const char *special)
{
    size_t length = strcspn(text, special);
    buffer_append(out, text, length);
    return text + length;
}

static void append_shell_word(Buffer *out, const char *text)
{
    if (text_is_word(text, "._/:@+-")) {
        buffer_puts(out, text);
        return;
    }
    buffer_putc(out, '\'');
    for (; *(text = append_until(out, text, "'\n")); text++) {
        if (*text == '\'')
            buffer_puts(out, "'\\''");
        else if (text[1] >= 'A' && text[1] <= 'Z')
            buffer_puts(out, "\n''"); /* or the line could end a here-document around the word */
        else
            buffer_putc(out, '\n');
    }
    buffer_putc(out, '\'');
}

/* These languages are read by lines, so a line break in a value becomes a space. */
static void append_backslashed(Buffer *out, const char *text, const char *special)
{
    size_t start = out->length;
    for (; *(text = append_until(out, text, special)); text++)
        buffer_append(out, (char[]){'\\', *text}, 2);
    for (char *byte = out->bytes + start; *byte; byte++) {
        if ((unsigned char)*byte < ' ')
            *byte = ' ';
    }
}

static void append_markdown(Buffer *out, const char *text)
{
    append_backslashed(out, text, "\\`*_[]<>|&$~");
}

static void append_dot(Buffer *out, const char *text)
{
    append_backslashed(out, text, "\\\"");
}

static void append_roff(Buffer *out, const char *text)
{
    append_backslashed(out, text, "\\-");
}

static void append_mermaid(Buffer *out, const char *text)
{
    for (; *(text = append_until(out, text, "\"#<>`&\n\r")); text++)
        buffer_printf(out, "#%d;", *text);
}

static void append_make_word(Buffer *out, const char *text)
{
    for (; *(text = append_until(out, text, " #:*?[$")); text++)
        buffer_append(out, (char[]){*text == '$' ? '$' : '\\', *text}, 2);
}

Escape *escape_for(const char *language)
{
    static const struct {
        const char *language;
        Escape *append;
    } escapes[] = {
        {"sh", append_shell_word}, {"md", append_markdown}, {"dot", append_dot},
        {"roff", append_roff},     {"mmd", append_mermaid}, {"make", append_make_word},
    };
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        if (text_equal(escapes[i].language, language))
            return escapes[i].append;
    }
    return buffer_puts;
}
