#include "lsp/diagnose.h"

#include "base/text.h"
#include "lsp/rpc.h"
#include "read/path.h"
#include "read/yaml.h"
#include "report/records.h"

static const int PROTOCOL_SEVERITIES[] = {
    [SEVERITY_ERROR] = 1, [SEVERITY_WARNING] = 2, [SEVERITY_NOTE] = 3};

static void add_line(Buffer *message, const char *heading, const char *text)
{
    if (text && *text)
        buffer_printf(message, "%s%s%s", message->length ? "\n" : "", heading,
                      json_string_value(rpc_text(message->arena, text)));
}

static json_t *related_places(const Job *job, const Diagnostic *finding)
{
    json_t *places = json_array();
    for (size_t i = 1; i < finding->label_count; i++) {
        const Label *label = &finding->labels[i];
        json_array_append_new(
            places, json_pack("{s:o, s:o}", "location", job_location(job, label->span), "message",
                              rpc_text(job->arena, label->text ? label->text : "related")));
    }
    return json_array_size(places) ? places : NULL;
}

static json_t *fix_of(const Job *job, const Fix *fix)
{
    if (!fix->text)
        return NULL;
    Arena *arena = job->arena;
    return json_pack("{s:o, s:{s:{s:[{s:o, s:s}]}}}", "title",
                     rpc_text(arena, arena_format(arena, "Change to `%s`", fix->text)), "edit",
                     "changes", job_uri(job, fix->span.source->path), "range",
                     range_of_span(arena, fix->span), "newText", fix->text);
}

static json_t *diagnostic_of(const Job *job, const Diagnostic *finding)
{
    Buffer message = {.arena = job->arena};
    add_line(&message, "", finding->message);
    add_line(&message, "", finding->labels[0].text);
    add_line(&message, "note: ", finding->note);
    add_line(&message, "help: ", finding->help);
    return json_pack("{s:o, s:i, s:o, s:s, s:s, s:o*, s:o*}", "range",
                     range_of_span(job->arena, finding->labels[0].span), "severity",
                     PROTOCOL_SEVERITIES[finding->severity], "code",
                     rpc_text(job->arena, finding->code), "source", "cozyc", "message",
                     buffer_text(&message), "relatedInformation", related_places(job, finding),
                     "data", fix_of(job, &finding->fix));
}

static void add_finding(const Job *job, json_t *by_uri, const Diagnostic *finding)
{
    const Source *source = finding->labels[0].span.source;
    const char *uri = source ? job_uri(job, source->path) : job->document->uri;
    if (!json_object_get(by_uri, uri))
        json_object_set_new(by_uri, uri, json_array());
    json_array_append_new(json_object_get(by_uri, uri), diagnostic_of(job, finding));
}

/* The spec's own part in a finding about another file: a related place, or else, for an error,
 * where it names that file. A spec must not look sound while its build would fail. */
static Span own_part(const Diagnostic *finding)
{
    for (size_t i = 1; i < finding->label_count; i++) {
        if (!finding->labels[i].span.source->named_at.source)
            return finding->labels[i].span;
    }
    Span span = finding->severity == SEVERITY_ERROR ? finding->labels[0].span : (Span){0};
    while (span.source && span.source->named_at.source)
        span = span.source->named_at;
    return span;
}

static void add_echo(const Job *job, json_t *by_uri, const Diagnostic *finding)
{
    Span fault = finding->labels[0].span;
    if (!fault.source || !fault.source->named_at.source || !own_part(finding).source)
        return;
    Diagnostic echo = {
        .severity = finding->severity,
        .code = finding->code,
        .message =
            arena_format(job->arena, "in %s: %s", path_base(fault.source->path), finding->message),
        .labels = {{.span = own_part(finding)}, {fault, finding->message}},
        .label_count = 2,
    };
    add_finding(job, by_uri, &echo);
}

/* As for `check`, the name or the content tells. Any other file is only there for specs to read. */
static bool is_spec(const Job *job, Source *source)
{
    if (text_ends_with(job->path, ".lua"))
        return false;
    if (!source || text_ends_with(job->path, ".spec") || *job->path != '/')
        return true;
    Context trial = {.arena = job->arena};
    Value *documents = yaml_read(&trial, source, READ_LENIENT);
    if (!documents)
        return true;
    Value *file = value_map(job->arena);
    map_set_text(job->arena, file, "path", job->path);
    map_set(job->arena, file, "documents", documents);
    const Value *response =
        host_call(&job->compiler->host, &trial, "readers.kinds", "is_spec", file);
    return value_is_true(map_get(response, "verdict"));
}

static json_t *check_spec(Job *job, Source *source)
{
    Value *input = source ? spec_load(job->compiler, &job->context, source) : NULL;
    if (input)
        host_call(&job->compiler->host, &job->context, "commands.check", "run", input);
    json_t *by_uri = json_object();
    for (Diagnostic **each = records_arrange(&job->context); *each; each++) {
        if (!records_is_shown(*each))
            continue;
        add_finding(job, by_uri, *each);
        add_echo(job, by_uri, *each);
    }
    return by_uri;
}

json_t *diagnose(Job *job)
{
    Source *source = job_start(job);
    json_t *findings = is_spec(job, source) ? check_spec(job, source) : json_object();
    json_t *reads = json_object();
    const Value *sought = job->context.sought;
    for (size_t i = 0; i < sought->count; i++)
        json_object_set_new(reads, uri_of_path(job->arena, sought->entries[i].key->text),
                            json_true());
    return json_pack("{s:o, s:o}", "findings", findings, "reads", reads);
}

json_t *diagnose_failure(const Job *job)
{
    Diagnostic failure = {
        .severity = SEVERITY_ERROR,
        .code = "internal-error",
        .message = arena_format(job->arena, "the check did not finish: %s", job->failure),
    };
    json_t *by_uri = json_object();
    add_finding(job, by_uri, &failure);
    return json_pack("{s:o}", "findings", by_uri);
}
