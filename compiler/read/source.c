#include "read/source.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unistr.h>

enum { BYTE_ORDER_MARK = 0xFEFF, LOCK_HEAD_BYTES = 128, MILESTONE_CHARACTERS = 64 };

/* By libunistring, since iconv needs modules that a static binary may not find. A lone surrogate
 * or an odd last byte comes out as invalid UTF-8, and is reported as that, at its place. */
static Buffer decode_utf16(Arena *arena, const char *bytes, size_t length)
{
    size_t count = length / 2;
    uint16_t *units = arena_grow(arena, bytes, count, count, sizeof *units);
    if (units[0] != BYTE_ORDER_MARK) {
        for (size_t i = 0; i < count; i++)
            units[i] = __builtin_bswap16(units[i]);
    }
    Buffer out = {.arena = arena};
    for (size_t at = 1; at < count;) {
        ucs4_t character;
        uint8_t encoded[4];
        int taken = u16_mbtoucr(&character, units + at, count - at);
        if (taken < 0)
            buffer_putc(&out, '\xFF');
        else
            buffer_append(&out, (char *)encoded,
                          (size_t)u8_uctomb(encoded, character, sizeof encoded));
        at += taken < 0 ? 1 : (size_t)taken;
    }
    if (length % 2)
        buffer_putc(&out, '\xFF');
    return out;
}

static void normalise(Arena *arena, Source *source, const char *bytes, size_t length)
{
    if (length >= 2 && (!memcmp(bytes, "\xFF\xFE", 2) || !memcmp(bytes, "\xFE\xFF", 2))) {
        Buffer decoded = decode_utf16(arena, bytes, length);
        bytes = buffer_text(&decoded);
        length = decoded.length;
    }
    size_t at = length >= 3 && !memcmp(bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
    char *text = arena_array(arena, length + 1, 1);
    for (; at < length; at++) {
        if (bytes[at] != '\r')
            text[source->length++] = bytes[at];
        else if (at + 1 == length || bytes[at + 1] != '\n')
            text[source->length++] = '\n';
    }
    source->text = text;
}

/* YAML takes U+0085, U+2028 and U+2029 for line breaks, so what follows one in a comment would be
 * live data that no editor shows. */
static bool is_allowed(uint32_t character)
{
    if (character < 0x20)
        return character == '\n' || character == '\t';
    return (character < 0x7F || character >= 0xA0) && character != 0x2028 && character != 0x2029 &&
           character != 0xFFFE && character != 0xFFFF;
}

static bool check_characters(Context *context, Source *source)
{
    uint32_t line = 1;
    uint32_t column = 1;
    for (size_t at = 0; at < source->length;) {
        uint32_t character;
        size_t size = utf8_decode(source->text + at, source->length - at, &character);
        if (size == 0 || !is_allowed(character)) {
            Span span = {source, line, column, line, column + 1};
            if (size == 0) {
                diag_error(context, "bad-encoding", span, "this is not valid UTF-8")->help =
                    "save the file as UTF-8";
            } else {
                diag_error(context, "bad-encoding", span, "the character U+%04X is not allowed",
                           character)
                    ->help = "remove it; if the whole file is UTF-16, save it as UTF-8";
            }
            return false;
        }
        line += character == '\n';
        column = character == '\n' ? 1 : column + 1;
        at += size;
    }
    return true;
}

/* A lock is known by its start, since it may come through a pipe. */
static SourceLimits limits_of(const char *bytes, size_t length)
{
    char head[LOCK_HEAD_BYTES + 1] = "";
    memcpy(head, bytes, length < LOCK_HEAD_BYTES ? length : LOCK_HEAD_BYTES);
    if (strstr(head, "\nformatVersion:"))
        return (SourceLimits){LIMIT_LOCK_BYTES, LIMIT_LOCK_VALUES, LIMIT_LOCK_DEPTH};
    return (SourceLimits){LIMIT_FILE_BYTES, LIMIT_VALUES, LIMIT_DEPTH};
}

bool source_read_bytes(Buffer *bytes, int descriptor)
{
    if (!buffer_read(bytes, descriptor, (size_t)LIMIT_FILE_BYTES + 1))
        return false;
    return bytes->length <= LIMIT_FILE_BYTES ||
           buffer_read(bytes, descriptor, limits_of(bytes->bytes, bytes->length).bytes + 1);
}

Source *source_from_bytes(Context *context, const char *path, const char *bytes, size_t length)
{
    static const char GIT_CRYPT[] = "\0GITCRYPT";
    Source *source = ARENA_NEW(context->arena, Source);
    *source = (Source){.next = context->sources, .path = path, .text = ""};
    context->sources = source;
    source->limits = limits_of(bytes, length);
    if (length > source->limits.bytes) {
        diag_limit(context, source_span(source), "this file", source->limits.bytes, "bytes");
        return NULL;
    }
    if (length >= sizeof GIT_CRYPT && memcmp(bytes, GIT_CRYPT, sizeof GIT_CRYPT) == 0) {
        diag_error(context, "bad-encoding", source_span(source), "git-crypt has locked this file")
            ->help = "run `git-crypt unlock`, or name only the files that are not locked";
        return NULL;
    }
    normalise(context->arena, source, bytes, length);
    return check_characters(context, source) ? source : NULL;
}

static Source *report_unreadable(Context *context, const char *path, Span named_at)
{
    if (named_at.source && (errno == ENOENT || errno == ENOTDIR || errno == EISDIR)) {
        diag_error(context, "missing-file", named_at, "cannot read %s: %s", path, strerror(errno))
            ->help = "a path is relative to the file that holds it";
    } else {
        diag_io_error(context, named_at, "read", path);
    }
    return NULL;
}

static Source *read_descriptor(Context *context, int descriptor, const char *path, Span named_at)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return report_unreadable(context, path, named_at);
    for (Source *known = context->sources; known; known = known->next) {
        if (known->inode == status.st_ino && known->device == status.st_dev && known->inode)
            return known;
    }
    /* A spec from a pull request must not be able to make us wait on a pipe or a terminal. */
    if (named_at.source && !S_ISREG(status.st_mode)) {
        diag_error(context, "missing-file", named_at, "%s is not a regular file", path);
        return NULL;
    }
    Buffer bytes = {.arena = context->arena};
    if (!source_read_bytes(&bytes, descriptor))
        return report_unreadable(context, path, named_at);
    Source *source = source_from_bytes(context, path, buffer_text(&bytes), bytes.length);
    if (source) {
        source->on_disk = descriptor != STDIN_FILENO;
        source->device = status.st_dev;
        source->inode = status.st_ino;
    }
    return source;
}

static Source *read_file(Context *context, const char *path, Span named_at)
{
    if (text_equal(path, "-") && !named_at.source)
        return read_descriptor(context, STDIN_FILENO, "<stdin>", named_at);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | (named_at.source ? O_NONBLOCK : 0));
    if (descriptor < 0)
        return report_unreadable(context, path, named_at);
    Source *source = read_descriptor(context, descriptor, path, named_at);
    close(descriptor);
    return source;
}

static const Value *find_unsaved(Context *context, const char *path)
{
    if (!context->unsaved)
        return NULL;
    const char *resolved = path_resolve(context->arena, path);
    map_set_text(context->arena, context->sought, resolved, "");
    return map_get(context->unsaved, resolved);
}

Source *source_open(Context *context, const char *path, Span named_at)
{
    const Value *unsaved = find_unsaved(context, path);
    for (Source *known = context->sources; unsaved && known; known = known->next) {
        if (known->unsaved == unsaved)
            return known->is_faulty ? NULL : known;
    }
    const Source *newest = context->sources;
    Source *source = unsaved ? source_from_bytes(context, path, unsaved->text, unsaved->count)
                             : read_file(context, path, named_at);
    /* A file that was refused is among the sources too, for its finding to point at. */
    if (context->sources != newest) {
        context->sources->named_at = named_at;
        context->sources->unsaved = unsaved;
        context->sources->is_faulty = !source;
    }
    return source;
}

Span source_span(Source *source)
{
    return (Span){.source = source};
}

static bool starts_character(char byte)
{
    return (byte & 0xC0) != 0x80;
}

static void index_lines(Arena *arena, Source *source)
{
    size_t count = 1;
    for (size_t at = 0; at < source->length; at++)
        count += source->text[at] == '\n';
    source->line_starts = arena_array(arena, count + 1, sizeof(uint32_t));
    source->line_characters = arena_array(arena, count + 1, sizeof(uint32_t));
    source->milestones =
        arena_array(arena, source->length / MILESTONE_CHARACTERS + 1, sizeof(uint32_t));
    source->line_count = 1;
    uint32_t characters = 0;
    for (uint32_t at = 0; at <= source->length; at++) {
        if (!starts_character(source->text[at]))
            continue;
        if (characters % MILESTONE_CHARACTERS == 0)
            source->milestones[characters / MILESTONE_CHARACTERS] = at;
        characters++;
        if (source->text[at] == '\n') {
            source->line_characters[source->line_count] = characters;
            source->line_starts[source->line_count++] = at + 1;
        }
    }
    source->line_starts[count] = (uint32_t)source->length + 1;
    source->line_characters[count] = characters;
}

/* How many characters come before a place, which stays within its line and the text. */
static uint32_t character_at(const Source *source, uint32_t line, uint32_t column)
{
    if (line > source->line_count)
        return source->line_characters[source->line_count] - 1;
    uint32_t first = source->line_characters[line - 1];
    uint32_t width = source->line_characters[line] - 1 - first;
    uint32_t before = column > 0 ? column - 1 : 0;
    return first + (before < width ? before : width);
}

const char *source_line(Arena *arena, Source *source, uint32_t number, size_t *length)
{
    if (!source->line_starts)
        index_lines(arena, source);
    *length = 0;
    if (number < 1 || number > source->line_count)
        return "";
    *length = source->line_starts[number] - source->line_starts[number - 1] - 1;
    return source->text + source->line_starts[number - 1];
}

const char *source_from_column(Arena *arena, Source *source, uint32_t line, uint32_t column,
                               size_t *length)
{
    const char *start = source_line(arena, source, line, length);
    if (*length == 0)
        return start;
    uint32_t character = character_at(source, line, column);
    const char *at = source->text + source->milestones[character / MILESTONE_CHARACTERS];
    for (uint32_t left = character % MILESTONE_CHARACTERS; left > 0;)
        left -= starts_character(*++at);
    *length -= (size_t)(at - start);
    return at;
}

static bool joins_word(char byte)
{
    return byte && strchr(TEXT_LETTERS TEXT_DIGITS "_-", byte);
}

static Span find_text(Arena *arena, Span span, const char *text, bool as_word)
{
    size_t wanted = strlen(text);
    for (uint32_t number = span.line; span.source && wanted && number <= span.end_line; number++) {
        uint32_t column = number == span.line && span.column > 0 ? span.column - 1 : 0;
        size_t length;
        const char *rest = source_from_column(arena, span.source, number, column + 1, &length);
        for (size_t at = 0; at + wanted <= length; at++) {
            column += starts_character(rest[at]);
            if (number == span.end_line && column >= span.end_column)
                break;
            bool follows_word = column > 1 && joins_word(*(rest + at - 1));
            if (as_word && (follows_word || joins_word(rest[at + wanted])))
                continue;
            if (memcmp(rest + at, text, wanted) == 0) {
                uint32_t end = column + (uint32_t)utf8_count(text, wanted);
                return (Span){span.source, number, column, number, end};
            }
        }
    }
    return (Span){0};
}

Span source_narrow(Arena *arena, Span span, const char *text)
{
    Span found = find_text(arena, span, text, false);
    return found.source ? found : span;
}

Span source_find_word(Arena *arena, Span span, const char *text)
{
    return find_text(arena, span, text, true);
}

Fix source_fix(Arena *arena, Span span, const char *old, const char *text, bool whole)
{
    Span found = {0};
    for (const char *quote = whole ? "\"'" : ""; *quote && !found.source; quote++)
        found = source_find_word(arena, span, arena_format(arena, "%c%s%c", *quote, old, *quote));
    if (!found.source)
        found = source_find_word(arena, span, old);
    return (Fix){found, found.source ? text : NULL};
}

void source_hide(Arena *arena, Span span)
{
    Source *source = span.source;
    if (!source || span.line == 0 || span.end_line == 0)
        return;
    if (!source->line_starts)
        index_lines(arena, source);
    if (!source->hidden)
        source->hidden = arena_array(arena, source->length / CHAR_BIT + 1, 1);
    uint32_t end = character_at(source, span.end_line, span.end_column);
    for (uint32_t at = character_at(source, span.line, span.column); at < end; at++)
        source->hidden[at / CHAR_BIT] |= (uint8_t)(1U << at % CHAR_BIT);
}

bool source_is_hidden(const Source *source, uint32_t line, uint32_t column)
{
    if (!source->hidden || line == 0)
        return false;
    uint32_t at = character_at(source, line, column);
    return source->hidden[at / CHAR_BIT] >> at % CHAR_BIT & 1;
}
