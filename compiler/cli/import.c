#include "cli/commands.h"
#include "cli/inputs.h"

void command_import(Session *session)
{
    Context context = {.arena = &session->arena};
    Inputs inputs = inputs_sort(session, &context);
    if (inputs.specs->count) {
        session_misuse(session, "%s is a spec already", inputs.specs->items[0]->text);
        return;
    }
    Value *request = inputs_load_others(session, &context, inputs.others);
    bool readable = context.error_count == 0;
    const Value *response = readable ? session_call(session, &context, "import", request) : NULL;
    session_finish(session, &context, response);
}
