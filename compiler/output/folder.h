/* Files under one open folder. No operation follows a symbolic link, so none leaves the folder.
 * Paths must satisfy path_is_contained, or be our own. Failures set errno. */
#ifndef COZYC_FOLDER_H
#define COZYC_FOLDER_H

#include "base/buffer.h"

/* Opens the folder that holds `path`. ELOOP or ENOTDIR means that something else is in the way. */
int folder_open_parent(Arena *arena, int root, const char *path, bool create);

/* Appends a regular file. EINVAL means that the path is something else. */
bool folder_read(int root, const char *path, Buffer *out);

bool folder_is_script(const char *text);

/* Of a file that folder_read has found. */
bool folder_is_executable(int root, const char *path);

/* Creates a file that must not exist. A script is executable. */
bool folder_create(int folder, const char *name, const char *text, size_t length);

bool folder_remove(Arena *arena, int root, const char *path);

/* Removes the empty folders above `path`. */
void folder_prune(Arena *arena, int root, const char *path);

/* Replaces a file at a path that the user gave, in one step. */
bool file_replace(Arena *arena, const char *path, const char *text);

/* Closes a descriptor and keeps errno. Returns `outcome`. */
bool close_with(int descriptor, bool outcome);

#endif
