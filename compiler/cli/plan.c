#include "cli/commands.h"
#include "cli/inputs.h"

void command_plan(Session *session)
{
    Arena *arena = &session->arena;
    Context context = {.arena = arena};
    Value *old = inputs_load_cluster(session, &context, session->operands->items[0]->text);
    Value *new = inputs_load_cluster(session, &context, session->operands->items[1]->text);
    const Value *response = NULL;
    if (old && new) {
        Value *request = value_map(arena);
        map_set(arena, request, "old", old);
        map_set(arena, request, "new", new);
        response = session_call(session, &context, "plan", request);
    }
    const char *path = map_text(session->options, "script");
    const char *script = map_text(response, "script");
    if (script && !session_fails(session, &context))
        inputs_write_beside(session, &context, inputs_read_so_far(&context), path, script);
    session_finish(session, &context, response);
}
