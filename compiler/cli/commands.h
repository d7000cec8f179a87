/* The commands that read or write files. Each has a file here and a module in lua/commands/. */
#ifndef COZYC_COMMANDS_H
#define COZYC_COMMANDS_H

#include "cli/session.h"

void command_build(Session *session);
void command_catalog(Session *session);
void command_check(Session *session);
void command_diff(Session *session);
void command_drift(Session *session);
void command_graph(Session *session);
void command_import(Session *session);
void command_init(Session *session);
void command_lsp(Session *session);
void command_plan(Session *session);
void command_review(Session *session);
void command_show(Session *session);

/* Compiles a spec for `build` and `diff`. Returns its `files` and its `folder`, or NULL if it is
 * abstract or at fault. */
const Value *build_compile(Session *session, Context *context, Value *input);

#endif
