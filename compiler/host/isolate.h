/* Runs a user's policy in a child process. A breach of a limit ends that process, so neither
 * pcall nor a slow library function can outlast it, and nothing that the policy changes lasts. */
#ifndef COZYC_ISOLATE_H
#define COZYC_ISOLATE_H

#include "host/state.h"

/* native.isolate(text, environment, run): compiles the text and calls run(chunk). Returns the data
 * that `run` gives, or nil, a message and the line of the text that was running. */
int isolate_run(lua_State *lua);

/* Does not return if a policy is running. */
void isolate_refuse_memory(const Host *host);

#endif
