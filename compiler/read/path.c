#include "read/path.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char *path_join(Arena *arena, const char *folder, const char *name)
{
    if (!*folder || text_equal(folder, "."))
        return name;
    return arena_format(arena, "%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_beside(Arena *arena, const char *file, const char *path)
{
    if (*path == '/')
        return path;
    while (text_starts_with(path, "./"))
        path += 2;
    return path_join(arena, arena_copy(arena, file, (size_t)(path_base(file) - file)), path);
}

const char *path_simplify(Arena *arena, const char *path)
{
    char *kept = arena_copy(arena, path, strlen(path));
    for (char *up = strstr(kept, "/../"); up;) {
        *up = '\0';
        char *name = kept + (path_base(kept) - kept);
        bool is_name = name[strspn(name, ".")] != '\0';
        *up = '/';
        if (is_name)
            memmove(name, up + strlen("/../"), strlen(up) - strlen("/.."));
        up = strstr(is_name ? kept : up + 1, "/../");
    }
    return kept;
}

const char *path_resolve(Arena *arena, const char *path)
{
    char real[PATH_MAX];
    if (realpath(path, real))
        return arena_copy(arena, real, strlen(real));
    char *folder = arena_copy(arena, path, strlen(path));
    for (char *slash; (slash = strrchr(folder, '/')) && slash > folder;) {
        *slash = '\0';
        if (realpath(folder, real))
            return path_simplify(arena, path_join(arena, real, path + (slash - folder) + 1));
    }
    return path_simplify(arena, path);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_contained(const char *path)
{
    if (!text_is_word(path, "._-/"))
        return false;
    /* No part may start with a dot: that rules out `..`, and also .git and our own staging. */
    return !strchr("./", *path) && !strstr(path, "/.") && !strstr(path, "//") &&
           !text_ends_with(path, "/");
}

static void collect_files(Context *context, const char *folder, Value *files)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        diag_io_error(context, (Span){0}, "read", folder);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] == '.')
            continue;
        const char *name = arena_copy(context->arena, entry->d_name, strlen(entry->d_name));
        const char *path = path_join(context->arena, folder, name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            collect_files(context, path, files);
        else if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            list_append(context->arena, files, value_string(context->arena, path));
    }
    closedir(listing);
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp((*(Value *const *)left)->text, (*(Value *const *)right)->text);
}

Value *path_list_files(Context *context, const char *folder)
{
    Value *files = value_list(context->arena);
    collect_files(context, folder, files);
    if (files->count)
        qsort(files->items, files->count, sizeof(Value *), compare_paths);
    return files;
}

bool path_make_folders(Arena *arena, const char *folder)
{
    if (!*folder || mkdir(folder, 0777) == 0 || errno == EEXIST)
        return true;
    const char *base = path_base(folder);
    if (errno != ENOENT || base == folder)
        return false;
    return path_make_folders(arena, arena_copy(arena, folder, (size_t)(base - folder) - 1)) &&
           (mkdir(folder, 0777) == 0 || errno == EEXIST);
}
