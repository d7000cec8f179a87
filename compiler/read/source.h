/* Input files as text. A Source is always UTF-8 with LF line ends, whatever the file was. */
#ifndef COZYC_SOURCE_H
#define COZYC_SOURCE_H

#include "diag/diag.h"

#include <sys/types.h>

typedef struct SourceLimits {
    size_t bytes, values, depth;
} SourceLimits;

struct Source {
    Source *next;
    const char *path; /* as messages show it */
    const char *text;
    size_t length;
    SourceLimits limits;
    Span named_at;        /* where a spec first names it, if one does */
    const Value *unsaved; /* the editor's text, if that stands in for the file */
    bool is_faulty;
    size_t values_in_strings; /* of the YAML within its strings, as far as that was read */
    bool on_disk;
    dev_t device; /* with the inode, tells when two paths are one file */
    ino_t inode;
    /* Made when a line is first asked for. With these, a place on a long line is found at once. */
    uint32_t *line_starts;     /* in bytes */
    uint32_t *line_characters; /* the same in characters */
    uint32_t *milestones;      /* the byte at which every so many characters start */
    uint32_t line_count;
    uint8_t *hidden; /* a bit for each character */
};

/* Reads a file, or standard input for "-". A file that was read before comes back as the same
 * Source. `named_at` is where a spec names the file, if one does. Reports why it returns NULL. */
Source *source_open(Context *context, const char *path, Span named_at);

/* Reads a descriptor up to one byte past its file's limit. False sets errno. */
bool source_read_bytes(Buffer *bytes, int descriptor);

/* The same as source_open for bytes that are already in memory. */
Source *source_from_bytes(Context *context, const char *path, const char *bytes, size_t length);

/* A span that stands for the whole file. */
Span source_span(Source *source);

/* Returns a line without its end; past the last line, an empty one. */
const char *source_line(Arena *arena, Source *source, uint32_t number, size_t *length);

/* Returns the rest of a line from a column on; past the line's end, an empty text. */
const char *source_from_column(Arena *arena, Source *source, uint32_t line, uint32_t column,
                               size_t *length);

/* Narrows a span to the first place within it where `text` stands, if there is one. */
Span source_narrow(Arena *arena, Span span, const char *text);

/* The same for `text` as a whole word. The result has no source if there is none. */
Span source_find_word(Arena *arena, Span span, const char *text);

/* Replaces the word `old` within the span, and with `whole` any quotes around it too. There is no
 * fix if the file does not have that word there, as when a value is derived. */
Fix source_fix(Arena *arena, Span span, const char *old, const char *text, bool whole);

/* Keeps a secret out of every excerpt, whichever finding shows its line. */
void source_hide(Arena *arena, Span span);
bool source_is_hidden(const Source *source, uint32_t line, uint32_t column);

#endif
