#include "output/survey.h"

#include "base/sha256.h"
#include "base/text.h"
#include "output/commit.h"
#include "output/folder.h"
#include "output/lock.h"
#include "read/path.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>

static const char *shown(const Tree *tree, const char *path)
{
    return path_join(tree->context->arena, tree->path, path);
}

static bool report_unreadable(const Tree *tree, const char *path)
{
    if (errno == ELOOP || errno == ENOTDIR || errno == EINVAL) {
        diag_error(tree->context, "output-conflict", (Span){0},
                   "a link, or a file of another kind, is in the way of %s", path)
            ->help = "cozyc follows no link in its output: move it away, or choose another `-o`";
    } else {
        diag_io_error(tree->context, (Span){0}, "open", path);
    }
    return false;
}

static bool open_root(Tree *tree, bool to_write)
{
    if (to_write && !path_make_folders(tree->context->arena, tree->path)) {
        diag_io_error(tree->context, (Span){0}, "create", tree->path);
        return false;
    }
    tree->root = open(tree->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (tree->root < 0)
        return (errno == ENOENT && !to_write) || report_unreadable(tree, tree->path);
    return flock(tree->root, to_write ? LOCK_EX : LOCK_SH) == 0 ||
           report_unreadable(tree, tree->path);
}

/* Leaves `found->bytes` NULL if there is no such file. The next call overwrites the bytes. */
static bool read_existing(Tree *tree, const char *path, Buffer *found)
{
    *found = (Buffer){0};
    if (tree->root < 0)
        return true;
    tree->last_read.length = 0;
    if (!folder_read(tree->root, path, &tree->last_read))
        return errno == ENOENT;
    buffer_append(&tree->last_read, "", 0);
    *found = tree->last_read;
    return true;
}

static const char *kept(const Buffer *found)
{
    return found->bytes ? arena_copy(found->arena, found->bytes, found->length) : NULL;
}

static bool read_ownership(Tree *tree)
{
    Context *context = tree->context;
    Buffer text;
    if (!read_existing(tree, LOCK_NAME, &text))
        return report_unreadable(tree, shown(tree, LOCK_NAME));
    if (text.bytes) {
        const char *path = shown(tree, LOCK_NAME);
        tree->lock = lock_read(context, source_from_bytes(context, path, text.bytes, text.length));
        if (!tree->lock)
            return false;
        tree->owned = map_get(tree->lock, "files");
    }
    if (tree->root >= 0)
        commit_read_journal(tree);
    return true;
}

static bool is_as_written(const Tree *tree, const char *path, const Buffer *found)
{
    const char *digests = map_text(tree->owned, path);
    return digests && strstr(digests, sha256_hex(found->arena, found->bytes, found->length));
}

static bool survey_wanted(Tree *tree, const char *path, const Value *text, bool to_write)
{
    Context *context = tree->context;
    Buffer found;
    if (!read_existing(tree, path, &found))
        return report_unreadable(tree, shown(tree, path));
    bool same = found.bytes && found.length == text->count &&
                !memcmp(found.bytes, text->text, found.length);
    bool lost_mode =
        found.bytes && folder_is_script(text->text) && !folder_is_executable(tree->root, path);
    if (same && !lost_mode)
        return true;
    tree->changes[tree->change_count++] = (Change){path, kept(&found), text->text, lost_mode};
    if (!to_write || !found.bytes || same || text_equal(path, LOCK_NAME) ||
        is_as_written(tree, path, &found))
        return true;
    if (map_get(tree->owned, path)) {
        diag_report(context, SEVERITY_NOTE, "hand-edited", (Span){0},
                    "%s was edited by hand, and is written anew", shown(tree, path))
            ->help = "make the change in the spec; every layer has a passthrough field";
        return true;
    }
    diag_error(context, "output-conflict", (Span){0}, "%s exists, and cozyc did not write it",
               shown(tree, path))
        ->help = "move it away, or choose another folder with `-o`";
    return false;
}

/* A stale file that someone has edited or replaced is theirs now. */
static void survey_stale(Tree *tree, const char *path)
{
    Buffer found;
    if (!read_existing(tree, path, &found) || !found.bytes)
        return;
    if (is_as_written(tree, path, &found)) {
        tree->changes[tree->change_count++] = (Change){path, kept(&found), NULL, false};
    } else {
        diag_report(tree->context, SEVERITY_NOTE, "hand-edited", (Span){0},
                    "%s is no longer an output, but stays because it was edited",
                    shown(tree, path));
    }
}

/* Folders are named after nodes and packages, and such a name can be that of a file. */
static bool paths_are_apart(const Tree *tree, const Value *files)
{
    for (size_t i = 0; i < files->count; i++) {
        const Value *path = files->entries[i].key;
        char *above = arena_copy(tree->context->arena, path->text, path->count);
        for (char *slash; (slash = strrchr(above, '/'));) {
            *slash = '\0';
            if (map_get(files, above)) {
                diag_error(tree->context, "output-conflict", (Span){0},
                           "%s would be both a file and the folder of %s", shown(tree, above),
                           path_base(path->text))
                    ->help = arena_format(tree->context->arena, "rename what the spec calls `%s`",
                                          path_base(above));
                return false;
            }
        }
    }
    return true;
}

bool survey_open(Tree *tree, Context *context, const Value *built, bool to_write)
{
    *tree = (Tree){.context = context,
                   .path = map_text(built, "folder"),
                   .root = -1,
                   .owned = value_map(context->arena),
                   .digests = map_get(built, "digests"),
                   .last_read = {.arena = context->arena}};
    const Value *files = map_get(built, "files");
    const Value *lock = map_get(files, LOCK_NAME);
    if (!paths_are_apart(tree, files) || !lock_is_readable(context, shown(tree, LOCK_NAME), lock) ||
        !open_root(tree, to_write) || !read_ownership(tree))
        return false;
    tree->changes = arena_array(context->arena, files->count + tree->owned->count, sizeof(Change));
    bool clear = true;
    for (size_t i = 0; i < files->count; i++) {
        const Entry *file = &files->entries[i];
        if (file->value != lock)
            clear &= survey_wanted(tree, file->key->text, file->value, to_write);
    }
    for (size_t i = 0; i < tree->owned->count; i++) {
        if (!map_get(files, tree->owned->entries[i].key->text))
            survey_stale(tree, tree->owned->entries[i].key->text);
    }
    return survey_wanted(tree, LOCK_NAME, lock, to_write) && clear;
}

void survey_close(Tree *tree)
{
    close_with(tree->root, true);
    tree->root = -1;
}
