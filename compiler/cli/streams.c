#include "cli/streams.h"

#include "base/limits.h"
#include "base/text.h"
#include "output/folder.h"
#include "read/dump.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool streams_is_one(const char *path)
{
    struct stat status;
    return text_equal(path, "-") || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

const char *streams_name(const char *path)
{
    return text_equal(path, "-") ? "<stdin>" : path;
}

static int open_operand(const char *path)
{
    return text_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
}

/* Reads what `bytes` still lacks of the stream, and closes it. */
static const Value *keep_rest(Session *session, const char *path, Buffer *bytes, int stream)
{
    if (!close_with(stream, stream >= 0 && source_read_bytes(bytes, stream)))
        return NULL;
    Value *kept = value_scalar(&session->arena, VALUE_STRING, buffer_text(bytes), bytes->length);
    map_set(&session->arena, session->streams, path, kept);
    return kept;
}

const Value *streams_read(Session *session, const char *path)
{
    Buffer bytes = {.arena = &session->arena};
    const Value *kept = map_get(session->streams, path);
    return kept ? kept : keep_rest(session, path, &bytes, open_operand(path));
}

static Value *read_dump(Session *session, Context *context, const char *path, const Buffer *head,
                        int descriptor)
{
    Arena *arena = context->arena;
    Source *source = source_from_bytes(context, streams_name(path), "", 0);
    Value *unread =
        host_call(&session->compiler.host, context, "live.kinds", "unread", value_map(arena));
    map_set(arena, unread, "items", unread); /* Those of a List, which may be Lists again. */
    Value *file = value_map(arena);
    file->span = source_span(source);
    map_set_text(arena, file, "path", source->path);
    map_set_text(arena, file, "firstLine", "");
    map_set_text(arena, file, "header", "");
    map_set_text(arena, file, "head", "");
    map_set(arena, file, "large", value_boolean(arena, true));
    map_set(arena, file, "documents", dump_read(context, source, head, descriptor, unread));
    return file;
}

Value *streams_read_large_dump(Session *session, Context *context, const char *path)
{
    struct stat status;
    bool is_stream = streams_is_one(path);
    if (is_stream ? map_get(session->streams, path) != NULL
                  : stat(path, &status) != 0 || status.st_size <= LIMIT_HELD_DUMP_BYTES)
        return NULL;
    Buffer head = {.arena = &session->arena};
    int descriptor = open_operand(path);
    /* A failure comes again, and is reported, when the operand is opened as any other. */
    bool is_read = descriptor >= 0 && buffer_read(&head, descriptor, LIMIT_HELD_DUMP_BYTES + 1);
    Value *file = NULL;
    if (is_read && head.length > LIMIT_HELD_DUMP_BYTES && dump_recognise(&head))
        file = read_dump(session, context, path, &head, descriptor);
    if (is_read && is_stream && !file)
        keep_rest(session, path, &head, descriptor);
    else
        close_with(descriptor, true);
    return file;
}
