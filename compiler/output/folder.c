#include "output/folder.h"

#include "base/text.h"
#include "read/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC };

bool close_with(int descriptor, bool outcome)
{
    int reason = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = reason;
    return outcome;
}

int folder_open_parent(Arena *arena, int root, const char *path, bool create)
{
    int folder = root;
    for (const char *slash; folder >= 0 && (slash = strchr(path, '/')); path = slash + 1) {
        const char *name = arena_copy(arena, path, (size_t)(slash - path));
        int inner = openat(folder, name, FOLDER_FLAGS);
        if (inner < 0 && errno == ENOENT && create && mkdirat(folder, name, 0777) == 0)
            inner = openat(folder, name, FOLDER_FLAGS);
        if (folder != root)
            close_with(folder, true);
        folder = inner;
    }
    return folder == root ? dup(root) : folder;
}

bool folder_read(int root, const char *path, Buffer *out)
{
    int folder = folder_open_parent(out->arena, root, path, false);
    if (folder < 0)
        return false;
    int file = openat(folder, path_base(path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    close_with(folder, true);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return close_with(file, false);
    errno = EINVAL;
    return close_with(file,
                      S_ISREG(status.st_mode) && buffer_read(out, file, (size_t)status.st_size));
}

bool folder_is_script(const char *text)
{
    return text_starts_with(text, "#!");
}

bool folder_is_executable(int root, const char *path)
{
    struct stat status;
    return fstatat(root, path, &status, AT_SYMLINK_NOFOLLOW) == 0 && (status.st_mode & S_IXUSR);
}

bool folder_create(int folder, const char *name, const char *text, size_t length)
{
    mode_t mode = folder_is_script(text) ? 0777 : 0666;
    int file = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file < 0)
        return false;
    if (write_fully(file, text, length) ? close(file) == 0 : close_with(file, false))
        return true;
    int reason = errno;
    unlinkat(folder, name, 0);
    errno = reason;
    return false;
}

static bool remove_entry(Arena *arena, int root, const char *path, int flags)
{
    int folder = folder_open_parent(arena, root, path, false);
    return close_with(folder, folder >= 0 && unlinkat(folder, path_base(path), flags) == 0);
}

bool folder_remove(Arena *arena, int root, const char *path)
{
    return remove_entry(arena, root, path, 0) || errno == ENOENT;
}

void folder_prune(Arena *arena, int root, const char *path)
{
    char *above = arena_copy(arena, path, strlen(path));
    for (char *slash; (slash = strrchr(above, '/'));) {
        *slash = '\0';
        remove_entry(arena, root, above, AT_REMOVEDIR);
    }
}

bool file_replace(Arena *arena, const char *path, const char *text)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        /* Such as /dev/stdout, which a rename would destroy. */
        int file = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);
        return close_with(file, file >= 0 && write_fully(file, text, strlen(text)));
    }
    const char *folder = arena_copy(arena, path, (size_t)(path_base(path) - path));
    const char *draft = arena_format(arena, "%s.%s.%ld", folder, path_base(path), (long)getpid());
    if (!path_make_folders(arena, folder) || !folder_create(AT_FDCWD, draft, text, strlen(text)))
        return false;
    if (rename(draft, path) == 0)
        return true;
    int reason = errno;
    unlink(draft);
    errno = reason;
    return false;
}
