#include "emit/template.h"

#include "base/embedded.h"
#include "base/text.h"
#include "emit/escape.h"

#include <string.h>

typedef struct Scope {
    const struct Scope *outer;
    const Value *value;
} Scope;

typedef enum PartKind {
    PART_END = '/', /* of a section, or of the template */
    PART_IF = '#',
    PART_UNLESS = '^',
    PART_INCLUDE = '>',
    PART_VALUE = 0,
} PartKind;

/* A tag and the text before it. A template is parsed once, since its sections may repeat. */
typedef struct Part {
    const char *text;
    size_t length;
    PartKind kind;
    const char *name;
    const Value *keys; /* the name, split at its dots */
    Escape *escape;
    struct Part *section, *next;
} Part;

typedef struct Parser {
    Arena *arena;
    const char *start, *at;
    Escape *escape;
    bool ended;
} Parser;

static const Value *split_at_dots(Arena *arena, const char *name)
{
    Value *keys = value_list(arena);
    char *rest = arena_copy(arena, name, strlen(name));
    for (const char *key; (key = strtok_r(rest, ".", &rest));)
        list_append(arena, keys, value_string(arena, key));
    return keys;
}

static Part *parse_part(Parser *parser)
{
    Part *part = ARENA_NEW(parser->arena, Part);
    const char *open = strstr(parser->at, "<%");
    const char *close = open && open[2] ? strstr(open + 3, "%>") : NULL;
    *part = (Part){.text = parser->at, .kind = PART_END, .escape = parser->escape};
    part->length = close ? (size_t)(open - parser->at) : strlen(parser->at);
    parser->at = close ? close + 2 : "";
    parser->ended = !close;
    if (parser->ended)
        return part;

    const char *inside = open + 2;
    part->kind = strchr("#^/>", *inside) ? (PartKind)*inside++ : PART_VALUE;
    bool starts_line = open == parser->start || open[-1] == '\n';
    if (part->kind != PART_VALUE && starts_line && *parser->at == '\n')
        parser->at++;
    char *name = arena_copy(parser->arena, inside, (size_t)(close - inside));
    char *bar = strchr(name, '|');
    if (bar) {
        *bar = '\0';
        part->escape = escape_for(bar + 1);
    }
    part->name = name;
    part->keys = split_at_dots(parser->arena, name);
    return part;
}

/* Reads to the end of the section, whose last part is a PART_END. */
static Part *parse_section(Parser *parser)
{
    Part *first = parse_part(parser);
    for (Part *part = first; part->kind != PART_END; part = part->next) {
        if (part->kind == PART_IF || part->kind == PART_UNLESS)
            part->section = parse_section(parser);
        part->next = parse_part(parser);
    }
    return first;
}

static const Value *look_up(const Scope *scope, const Value *keys)
{
    if (keys->count == 0)
        return scope->value;
    const Value *value = NULL;
    for (; scope && !value; scope = scope->outer)
        value = map_get(scope->value, keys->items[0]->text);
    for (size_t i = 1; i < keys->count; i++)
        value = map_get(value, keys->items[i]->text);
    return value;
}

static bool is_given(const Value *value)
{
    if (value_is(value, VALUE_BOOLEAN))
        return value_is_true(value);
    return value && value->kind != VALUE_NULL && (value->kind != VALUE_LIST || value->count > 0);
}

/* The functions below return NULL, or the problem that stopped them. */
static const char *render_file(Buffer *out, const char *name, const Scope *scope);
static const char *render_section(Buffer *out, const Part *part, const Scope *scope);

static const char *render_item(Buffer *out, const Part *part, const Scope *scope)
{
    if (part->kind == PART_IF)
        return render_section(out, part->section, scope);
    const char *text = value_text(scope->value);
    if (!text)
        return arena_format(out->arena, "no text for `%s`", part->name);
    part->escape(out, text);
    return NULL;
}

static const char *render_tag(Buffer *out, const Part *part, const Scope *scope)
{
    if (part->kind == PART_INCLUDE)
        return render_file(out, part->name, scope);
    const Value *value = look_up(scope, part->keys);
    if (part->kind == PART_UNLESS)
        return is_given(value) ? NULL : render_section(out, part->section, scope);
    if (part->kind == PART_IF && !is_given(value))
        return NULL;
    if (!value_is(value, VALUE_LIST))
        return render_item(out, part, &(Scope){scope, value});
    const char *problem = NULL;
    for (size_t i = 0; i < value->count && !problem; i++) {
        if (part->kind == PART_VALUE && i > 0)
            buffer_putc(out, ' ');
        problem = render_item(out, part, &(Scope){scope, value->items[i]});
    }
    return problem;
}

static const char *render_section(Buffer *out, const Part *part, const Scope *scope)
{
    const char *problem = NULL;
    for (; part && !problem; part = part->next) {
        buffer_append(out, part->text, part->length);
        if (part->kind != PART_END)
            problem = render_tag(out, part, scope);
    }
    return problem;
}

static const char *render_file(Buffer *out, const char *name, const Scope *scope)
{
    EmbeddedFile *file = embedded_find(arena_format(out->arena, "templates/%s", name));
    if (!file)
        return arena_format(out->arena, "no template %s", name);
    const char *dot = strrchr(name, '.');
    const char *text = embedded_bytes(&file->text);
    Parser parser = {out->arena, text, text, escape_for(dot ? dot + 1 : ""), false};
    const Part *parts = parse_section(&parser);
    const char *problem =
        parser.ended ? render_section(out, parts, scope) : "a closing tag closes nothing";
    return problem ? arena_format(out->arena, "%s: %s", name, problem) : NULL;
}

const char *template_render(Buffer *out, const char *name, const Value *data)
{
    return render_file(out, name, &(Scope){NULL, data});
}
