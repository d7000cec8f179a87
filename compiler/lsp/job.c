#include "lsp/job.h"

#include "base/text.h"
#include "read/path.h"

static void lay_over(Job *job, const Document *document)
{
    Arena *arena = job->arena;
    const char *path = path_resolve(arena, uri_to_path(arena, document->uri));
    const char *text = document->text ? document->text : "";
    map_set(arena, job->context.unsaved, path,
            value_scalar(arena, VALUE_STRING, text, document->length));
    map_set_text(arena, job->uris, path, document->uri);
}

Source *job_start(Job *job)
{
    Arena *arena = job->arena;
    job->context = (Context){arena, .unsaved = value_map(arena), .sought = value_map(arena)};
    job->uris = value_map(arena);
    for (const Document *each = job->documents; each; each = each->next)
        lay_over(job, each);
    /* One file may be open under two names. */
    lay_over(job, job->document);
    job->path = uri_to_path(arena, job->document->uri);
    return source_open(&job->context, job->path, (Span){0});
}

const char *job_uri(const Job *job, const char *path)
{
    const char *resolved = path_resolve(job->arena, path);
    const char *open = map_text(job->uris, resolved);
    if (open)
        return open;
    /* The folder that the user works in may lie behind a link. */
    const char *plain = path_simplify(job->arena, path);
    bool is_same = *plain == '/' && text_equal(path_resolve(job->arena, plain), resolved);
    return uri_of_path(job->arena, is_same ? plain : resolved);
}

json_t *job_location(const Job *job, Span span)
{
    return json_pack("{s:s, s:o}", "uri", job_uri(job, span.source ? span.source->path : job->path),
                     "range", range_of_span(job->arena, span));
}
