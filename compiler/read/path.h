/* File names and folders. */
#ifndef COZYC_PATH_H
#define COZYC_PATH_H

#include "diag/diag.h"

const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_base(const char *path);

/* Resolves `path` against the folder that holds `file`. */
const char *path_beside(Arena *arena, const char *file, const char *path);

/* Drops each `NAME/../`, by the text alone. */
const char *path_simplify(Arena *arena, const char *path);

/* Follows links, as far as the file and the folders above it exist. */
const char *path_resolve(Arena *arena, const char *path);

bool path_is_folder(const char *path);

/* Whether a relative path is plain enough to be sure that it stays inside its folder. */
bool path_is_contained(const char *path);

/* Returns the regular files under a folder, sorted. Hidden names and links to folders are
 * passed over. */
Value *path_list_files(Context *context, const char *folder);

/* Creates a folder and those above it. False sets errno. */
bool path_make_folders(Arena *arena, const char *folder);

#endif
