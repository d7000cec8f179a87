#include "cli/options.h"

#include "base/text.h"
#include "value/pack.h"

#include <string.h>

static const char *closest(Arena *arena, const char *word, const Value *choices, const char *prefix)
{
    Suggestion suggestion = {.word = word};
    for (size_t i = 0; i < value_size(choices); i++)
        suggestion_offer(&suggestion, choices->entries[i].key->text);
    return suggestion.best ? arena_format(arena, "; did you mean `%s%s`?", prefix, suggestion.best)
                           : "";
}

/* Sets `*attached` to a value that is part of the word, as in `--out=x` or `-j4`. */
static const Entry *find_option(Session *session, const Value *options, const char *word,
                                const char **attached)
{
    bool is_long = word[1] == '-';
    size_t length = is_long ? strcspn(word + 2, "=") : 1;
    const char *name = arena_copy(&session->arena, word + 1 + is_long, length);
    const char *rest = word + 1 + is_long + length;
    *attached = *rest ? rest + is_long : NULL;
    for (size_t i = 0; i < value_size(options); i++) {
        const Entry *option = &options->entries[i];
        if (text_equal(name, is_long ? option->key->text : map_text(option->value, "short")))
            return option;
    }
    session_misuse(session, "unknown option `%s`%s", word,
                   closest(&session->arena, is_long ? name : word + 1, options, "--"));
    return NULL;
}

static bool check_choice(Session *session, const Entry *option, const char *given)
{
    const Value *choices = map_get(option->value, "choices");
    Buffer all = {.arena = &session->arena};
    for (size_t i = 0; i < value_size(choices); i++) {
        if (text_equal(choices->items[i]->text, given))
            return true;
        buffer_printf(&all, "%s%s", i ? ", " : "", choices->items[i]->text);
    }
    if (choices)
        session_misuse(session, "--%s takes one of %s, not `%s`", option->key->text,
                       buffer_text(&all), given);
    return !choices;
}

static bool store_option(Session *session, const Entry *option, const char *given)
{
    Arena *arena = &session->arena;
    const char *name = option->key->text;
    const char *takes = map_text(option->value, "value");
    if (takes ? !given || !*given : given != NULL) {
        session_misuse(session, "--%s takes %s", name, takes ? takes : "no value");
        return false;
    }
    Value *value = takes ? value_string(arena, given) : value_boolean(arena, true);
    if (map_get(option->value, "repeats")) {
        Value *list =
            map_get(session->options, name) ? map_get(session->options, name) : value_list(arena);
        list_append(arena, list, value);
        value = list;
    }
    map_set(arena, session->options, name, value);
    return check_choice(session, option, given);
}

static bool check_operands(Session *session, const Value *command)
{
    size_t count = session->operands->count;
    const Value *most = map_get(command, "most");
    bool too_few = count < (size_t)value_number(map_get(command, "least"));
    if (!too_few && (!most || count <= (size_t)value_number(most)))
        return true;
    const char *operands = map_text(command, "operands");
    session_misuse(session, "too %s arguments; the usage is `cozyc %s%s%s`",
                   too_few ? "few" : "many", session->command, operands ? " " : "",
                   operands ? operands : "");
    return false;
}

static bool asks_for_help(const char *word)
{
    return text_equal(word, "--help") || text_equal(word, "-h");
}

static bool parse_arguments(Session *session, const Value *command, char **words)
{
    Arena *arena = &session->arena;
    bool only_operands = false;
    for (; *words; words++) {
        if (only_operands || **words != '-' || text_equal(*words, "-")) {
            list_append(arena, session->operands, value_string(arena, *words));
        } else if (text_equal(*words, "--")) {
            only_operands = true;
        } else if (asks_for_help(*words)) {
            session->operands = value_list(arena);
            list_append(arena, session->operands, value_string(arena, session->command));
            session->options = value_map(arena);
            session->command = "help";
            return true;
        } else {
            const char *given;
            const Entry *option = find_option(session, map_get(command, "options"), *words, &given);
            if (option && !given && words[1] && map_get(option->value, "value"))
                given = *++words;
            if (!option || !store_option(session, option, given))
                return false;
        }
    }
    return check_operands(session, command);
}

bool options_parse(Session *session, int count, char **words)
{
    const Packed *commands = packed_embedded("schemas/commands.yaml");
    if (count < 2) {
        session_misuse(session, "no command given; `cozyc init` writes a first spec");
        return false;
    }
    const char *name = asks_for_help(words[1]) ? "help" : words[1];
    name = text_equal(name, "--version") || text_equal(name, "-V") ? "version" : name;
    const Packed *command = packed_get(commands, name);
    if (!command) {
        session_misuse(session, "unknown command `%s`%s", name,
                       closest(&session->arena, name, value_unpack(&session->arena, commands), ""));
        return false;
    }
    session->command = name;
    return parse_arguments(session, value_unpack(&session->arena, command), words + 2);
}
