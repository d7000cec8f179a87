/* The protocol's names for places: URIs, and positions, which count lines and UTF-16 units from 0.
 */
#ifndef COZYC_PLACES_H
#define COZYC_PLACES_H

#include "read/source.h"

#include <jansson.h>

typedef struct Position {
    json_int_t line, character;
} Position;

/* A URI that names no local file, such as `untitled:1`, stands for itself. */
const char *uri_to_path(Arena *arena, const char *uri);
const char *uri_of_path(Arena *arena, const char *path);

/* The one spelling of all the URIs and links that lead to a file. */
const char *uri_resolve(Arena *arena, const char *uri);

bool position_read(json_t *json, Position *position);
bool range_read(json_t *json, Position *start, Position *end);

/* In bytes. A position past the end of its line, or of the text, stands for that end. */
size_t position_offset(const char *text, size_t length, Position position);

/* The same in a source's text, which has lost any byte order mark. */
size_t position_in_source(const Source *source, Position position);

/* For a whole file, or no place at all, it is the empty range at the start. */
json_t *range_of_span(Arena *arena, Span span);

#endif
