#include "read/dump.h"

#include "base/limits.h"
#include "base/text.h"
#include "read/yaml.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <yaml.h>

typedef struct DumpFeed {
    YamlFeed feed;
    Context *context;
    Source *source;
    const Buffer *head;
    int descriptor;
    size_t taken;
} DumpFeed;

/* The text of the next scalar at the top of the first document, or "". */
static const char *next_scalar(yaml_parser_t *parser, Arena *arena)
{
    const char *text = NULL;
    for (yaml_event_t event; !text; yaml_event_delete(&event)) {
        bool parsed = yaml_parser_parse(parser, &event);
        if (parsed && event.type == YAML_SCALAR_EVENT)
            text = arena_copy(arena, (char *)event.data.scalar.value, event.data.scalar.length);
        else if (!parsed || event.type == YAML_STREAM_END_EVENT || parser->flow_level > LIMIT_DEPTH)
            text = "";
    }
    return text;
}

bool dump_recognise(const Buffer *head)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        memory_exhausted();
    yaml_parser_set_input_string(&parser, (const unsigned char *)head->bytes, head->length);
    bool verdict = text_among(next_scalar(&parser, head->arena), "apiVersion kind items") &&
                   !text_starts_with(next_scalar(&parser, head->arena), "cozyc/");
    yaml_parser_delete(&parser);
    return verdict;
}

static void refuse_size(const DumpFeed *dump, const char *subject, size_t limit)
{
    diag_limit(dump->context, source_span(dump->source), subject, limit, "bytes")->help =
        YAML_SMALLER_DUMP;
}

static int pull(void *owner, unsigned char *bytes, size_t room, size_t *count)
{
    DumpFeed *dump = owner;
    ssize_t length;
    if (dump->taken < dump->head->length) {
        size_t left = dump->head->length - dump->taken;
        length = (ssize_t)(left < room ? left : room);
        memcpy(bytes, dump->head->bytes + dump->taken, (size_t)length);
    } else {
        do
            length = read(dump->descriptor, bytes, room);
        while (length < 0 && errno == EINTR);
    }
    *count = length > 0 ? (size_t)length : 0;
    dump->taken += *count;
    dump->feed.pending += *count;
    if (length < 0)
        diag_io_error(dump->context, (Span){0}, "read", dump->source->path);
    else if (dump->taken > LIMIT_DUMP_BYTES)
        refuse_size(dump, "this dump", LIMIT_DUMP_BYTES);
    else if (dump->feed.pending > LIMIT_FILE_BYTES)
        refuse_size(dump, "one value of this dump", LIMIT_FILE_BYTES);
    else
        return true;
    dump->feed.failed = true;
    return false;
}

Value *dump_read(Context *context, Source *source, const Buffer *head, int descriptor,
                 const Value *unread)
{
    DumpFeed dump = {{.pull = pull, .unread = unread}, context, source, head, descriptor, 0};
    struct stat status;
    if (fstat(descriptor, &status) == 0 && status.st_size > LIMIT_DUMP_BYTES) {
        refuse_size(&dump, "this dump", LIMIT_DUMP_BYTES);
        return NULL;
    }
    source->limits = (SourceLimits){LIMIT_DUMP_BYTES, LIMIT_DUMP_VALUES, LIMIT_DEPTH};
    return yaml_read_fed(context, source, &dump.feed);
}
