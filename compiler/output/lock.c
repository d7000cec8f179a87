#include "output/lock.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/path.h"
#include "read/yaml.h"

#include <string.h>

enum { NEWEST_FORMAT = 1 };

bool lock_recognise(const Source *source)
{
    return text_ends_with(source->path, ".lock") || strstr(source->text, "\nformatVersion:") ||
           text_starts_with(source->text, "formatVersion:") ||
           strstr(source->text, "\"formatVersion\":");
}

static Value *report_damage(Context *context, Span span, const char *fault)
{
    diag_error(context, "bad-lock", span, "this lock is damaged: %s", fault)->help =
        "restore it from version control, or move its folder aside and build again";
    return NULL;
}

Value *lock_read(Context *context, Source *source)
{
    if (!source)
        return NULL;
    Context quiet = {.arena = context->arena};
    Value *lock = yaml_read_map(&quiet, source, "a lock");
    if (quiet.diagnostics)
        return report_damage(context, quiet.diagnostics->labels[0].span,
                             quiet.diagnostics->message);

    const Value *format = map_get(lock, "formatVersion");
    if (value_number(format) > NEWEST_FORMAT) {
        diag_error(context, "newer-format", format->span,
                   "this lock has format %s, and this cozyc reads up to format %d", format->text,
                   NEWEST_FORMAT)
            ->help = "upgrade cozyc to the release that wrote it, or a later one";
        return NULL;
    }
    const Value *files = map_get(lock, "files");
    if (value_number(format) < 1 || !value_is(files, VALUE_MAP) ||
        !value_is(map_get(lock, "spec"), VALUE_MAP))
        return report_damage(context, source_span(source),
                             "it needs formatVersion, spec and files");
    for (size_t i = 0; i < files->count; i++) {
        const Entry *file = &files->entries[i];
        if (!path_is_contained(file->key->text) || !value_text(file->value))
            return report_damage(context, file->key->span, "cozyc never writes such a file");
    }
    return lock;
}

bool lock_is_readable(Context *context, const char *path, const Value *text)
{
    /* A value takes at least two bytes. */
    if (text->count <= 2 * LIMIT_LOCK_VALUES)
        return true;
    Arena arena = {0};
    Context trial = {.arena = &arena};
    Source *source = source_from_bytes(&trial, path, text->text, text->count);
    bool readable = source && yaml_read(&trial, source, READ_STRICT);
    if (!readable) {
        diag_error(context, "limit-exceeded", (Span){0}, "%s could not be read back: %s", path,
                   trial.diagnostics->message)
            ->help = "a lock holds each node with its defaults, and the files of `postInstall`";
    }
    arena_release(&arena);
    return readable;
}

static Value *addresses_of(Arena *arena, const Value *spec)
{
    const Value *nodes = map_get(spec, "nodes");
    Value *addresses = value_map(arena);
    for (size_t i = 0; value_is(nodes, VALUE_MAP) && i < nodes->count; i++) {
        Value *address = map_get(nodes->entries[i].value, "address");
        if (value_text(address))
            map_put(arena, addresses, address, address);
    }
    return addresses;
}

bool lock_is_of_other_nodes(Arena *arena, const Value *lock, const Value *spec)
{
    const Value *old = addresses_of(arena, map_get(lock, "spec"));
    const Value *fresh = addresses_of(arena, spec);
    for (size_t i = 0; i < fresh->count; i++) {
        if (map_get(old, fresh->entries[i].key->text))
            return false;
    }
    return old->count > 0 && fresh->count > 0;
}
