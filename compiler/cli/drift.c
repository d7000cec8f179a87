#include "cli/commands.h"
#include "cli/inputs.h"

void command_drift(Session *session)
{
    Context context = {.arena = &session->arena};
    const Value *operands = session->operands;
    session->operands = value_list(context.arena);
    for (size_t i = 1; i < operands->count; i++)
        list_append(context.arena, session->operands, operands->items[i]);
    Inputs inputs = inputs_sort(session, &context);
    if (inputs.specs->count) {
        session_misuse(session, "%s is a spec, and only dumps come after the first operand",
                       inputs.specs->items[0]->text);
        return;
    }
    Value *request = inputs_load_others(session, &context, inputs.others);
    bool readable = context.error_count == 0;
    Value *cluster = inputs_load_cluster(session, &context, operands->items[0]->text);
    map_set(context.arena, request, "cluster", cluster);
    const Value *response =
        readable && cluster ? session_call(session, &context, "drift", request) : NULL;
    if (value_is_true(map_get(response, "differs")))
        session_raise(session, STATUS_FAULTS);
    session_finish(session, &context, response);
}
