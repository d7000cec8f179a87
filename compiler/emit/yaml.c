/* libyaml does the escaping and layout. It does not protect types, so we choose every style. */
#include "emit/yaml.h"

#include "base/text.h"
#include "value/scalar.h"

#include <string.h>
#include <yaml.h>

enum { WIDEST_INLINE = 64, SHALLOWEST_INLINE = 1 };

typedef struct Writer {
    yaml_emitter_t emitter;
    yaml_event_t event;
    YamlStyle style;
} Writer;

static int append_output(void *out, unsigned char *bytes, size_t length)
{
    buffer_append(out, (const char *)bytes, length);
    return 1;
}

/* Values hold only valid UTF-8 and the output is a buffer, so only memory can fail. */
static void send(Writer *writer, int initialised)
{
    if (!initialised || !yaml_emitter_emit(&writer->emitter, &writer->event))
        memory_exhausted();
}

/* Readers disagree on exotic line breaks, and on blank space at either end of a block. */
static bool suits_literal_block(const char *text)
{
    if (!strchr(text, '\n') || strchr(" \n", *text) || text_ends_with(text, "\n\n"))
        return false;
    for (; *text; text++) {
        if (*text != '\n' && (*text < ' ' || *text > '~'))
            return false;
    }
    return true;
}

static yaml_scalar_style_t style_of(const Writer *writer, const Value *scalar)
{
    const char *text = scalar->text;
    if (scalar->kind != VALUE_STRING || scalar_safe_unquoted(text))
        return YAML_PLAIN_SCALAR_STYLE;
    if (suits_literal_block(text))
        return YAML_LITERAL_SCALAR_STYLE;
    bool tame = text_is_word(text, "._/+-=:@");
    return writer->style == YAML_STYLE_CONCISE && tame && scalar_kind(text) == VALUE_STRING
               ? YAML_PLAIN_SCALAR_STYLE
               : YAML_DOUBLE_QUOTED_SCALAR_STYLE;
}

static void write_scalar(Writer *writer, const Value *scalar)
{
    const char *text = scalar->kind == VALUE_NULL ? "null" : scalar->text;
    send(writer,
         yaml_scalar_event_initialize(&writer->event, NULL, (const yaml_char_t *)scalar->tag,
                                      (const yaml_char_t *)text, (int)strlen(text), !scalar->tag,
                                      !scalar->tag, style_of(writer, scalar)));
}

static size_t inline_width(const Value *value)
{
    if (value_is_scalar(value))
        return value->count;
    size_t width = 0;
    for (size_t i = 0; i < value->count && width <= WIDEST_INLINE; i++) {
        const Value *child = value->kind == VALUE_MAP ? value->entries[i].value : value->items[i];
        width += value->kind == VALUE_MAP ? value->entries[i].key->count + 4 : 2;
        width += value_is(child, VALUE_MAP) ? WIDEST_INLINE : inline_width(child);
    }
    return width;
}

static void write_value(Writer *writer, const Value *value, int depth)
{
    yaml_event_t *event = &writer->event;
    bool one_line = writer->style == YAML_STYLE_CONCISE && depth >= SHALLOWEST_INLINE &&
                    inline_width(value) <= WIDEST_INLINE;
    if (value->kind == VALUE_LIST) {
        yaml_sequence_style_t style = one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_ANY_SEQUENCE_STYLE;
        send(writer, yaml_sequence_start_event_initialize(event, NULL, NULL, 1, style));
        for (size_t i = 0; i < value->count; i++)
            write_value(writer, value->items[i], depth + 1);
        send(writer, yaml_sequence_end_event_initialize(event));
    } else if (value->kind == VALUE_MAP) {
        yaml_mapping_style_t style = one_line ? YAML_FLOW_MAPPING_STYLE : YAML_ANY_MAPPING_STYLE;
        send(writer, yaml_mapping_start_event_initialize(event, NULL, NULL, 1, style));
        for (size_t i = 0; i < value->count; i++) {
            write_scalar(writer, value->entries[i].key);
            write_value(writer, value->entries[i].value, depth + 1);
        }
        send(writer, yaml_mapping_end_event_initialize(event));
    } else {
        write_scalar(writer, value);
    }
}

void emit_yaml(Buffer *out, const Value *documents, YamlStyle style)
{
    Writer writer = {.style = style};
    if (!yaml_emitter_initialize(&writer.emitter))
        memory_exhausted();
    yaml_emitter_set_output(&writer.emitter, append_output, out);
    yaml_emitter_set_width(&writer.emitter, -1);
    yaml_emitter_set_unicode(&writer.emitter, 1);
    send(&writer, yaml_stream_start_event_initialize(&writer.event, YAML_UTF8_ENCODING));
    for (size_t i = 0; i < value_size(documents); i++) {
        send(&writer, yaml_document_start_event_initialize(&writer.event, NULL, NULL, NULL, 1));
        write_value(&writer, documents->items[i], 0);
        send(&writer, yaml_document_end_event_initialize(&writer.event, 1));
    }
    send(&writer, yaml_stream_end_event_initialize(&writer.event));
    yaml_emitter_delete(&writer.emitter);
}
