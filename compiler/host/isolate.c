#include "host/isolate.h"

#include "base/limits.h"
#include "base/text.h"
#include "host/convert.h"
#include "host/coverage.h"
#include "value/channel.h"

#include <errno.h>
#include <lauxlib.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>

#define CHUNK_NAME "=policy"
#define ERROR_PREFIX "policy:"

enum { INSTRUCTIONS_PER_HOOK = 1000, MEBIBYTE = 1024 * 1024 };
enum { ARGUMENT_TEXT = 1, ARGUMENT_ENVIRONMENT, ARGUMENT_RUN };

/* Shared with the parent, which reads it however the child ends. */
typedef struct Watch {
    volatile int line;
    volatile long instructions;
    volatile bool out_of_memory;
    int line_last_seen;
} Watch;

static void on_hook(lua_State *lua, lua_Debug *event)
{
    Watch *watch = host_of(lua)->watch;
    if (event->event == LUA_HOOKCOUNT) {
        watch->instructions += INSTRUCTIONS_PER_HOOK;
        if (watch->instructions > LIMIT_POLICY_INSTRUCTIONS)
            channel_exit();
    } else if (event->currentline != watch->line_last_seen) {
#ifdef COZYC_COVERAGE
        coverage_record(lua, event);
#endif
        watch->line_last_seen = event->currentline;
        if (lua_getinfo(lua, "S", event) && text_equal(event->source, CHUNK_NAME))
            watch->line = event->currentline;
    }
}

void isolate_refuse_memory(const Host *host)
{
    if (host->watch) {
        host->watch->out_of_memory = true;
        channel_exit();
    }
}

static int run_policy(lua_State *lua)
{
    Host *host = host_of(lua);
    size_t length;
    const char *text = lua_tolstring(lua, ARGUMENT_TEXT, &length);
    if (luaL_loadbufferx(lua, text, length, CHUNK_NAME, "t") != LUA_OK)
        return lua_error(lua);
    lua_pushvalue(lua, ARGUMENT_ENVIRONMENT);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 1, 1);
    lua_pushlightuserdata(lua, convert_pull(lua, -1, host->context->arena));
    return 1;
}

/* Sends a list of one result, or the text of an error. */
static _Noreturn void run_child(lua_State *lua, Watch *watch, const Channel *channel)
{
    Host *host = host_of(lua);
    Arena *arena = host->context->arena;
    host->watch = watch;
    host->most_bytes = host->bytes + LIMIT_POLICY_BYTES;
    struct itimerval limit = {
        .it_value = {LIMIT_POLICY_MILLISECONDS / 1000, LIMIT_POLICY_MILLISECONDS % 1000 * 1000L}};
    signal(SIGPROF, SIG_DFL);
    setitimer(ITIMER_PROF, &limit, NULL);
    lua_sethook(lua, on_hook, LUA_MASKLINE | LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);

    lua_pushcfunction(lua, run_policy);
    lua_insert(lua, 1);
    Value *outcome = value_list(arena);
    if (lua_pcall(lua, ARGUMENT_RUN, 1, 0) == LUA_OK)
        list_append(arena, outcome, lua_touserdata(lua, -1));
    else
        outcome = value_string(arena, lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "an error");
    channel_send(channel, arena, outcome);
    channel_exit();
}

static void push_failure(lua_State *lua, const char *error, const Watch *watch, int status)
{
    lua_Integer line = watch->line;
    lua_pushnil(lua);
    if (error && text_starts_with(error, ERROR_PREFIX)) {
        char *rest;
        line = strtol(error + strlen(ERROR_PREFIX), &rest, 10);
        lua_pushstring(lua, rest + strspn(rest, ": "));
    } else if (error) {
        lua_pushstring(lua, error);
    } else if (watch->out_of_memory) {
        lua_pushfstring(lua, "it needs more than %d MiB of memory", LIMIT_POLICY_BYTES / MEBIBYTE);
    } else if (watch->instructions > LIMIT_POLICY_INSTRUCTIONS ||
               (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)) {
        lua_pushfstring(lua, "it did not finish within %d instructions and %d ms",
                        LIMIT_POLICY_INSTRUCTIONS, LIMIT_POLICY_MILLISECONDS);
    } else {
        host_of(lua)->context->io_failed = true;
        lua_pushliteral(lua, "the process that ran it ended early");
    }
    lua_pushinteger(lua, line);
}

int isolate_run(lua_State *lua)
{
    lua_settop(lua, ARGUMENT_RUN);
    Watch *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        memory_exhausted();
    Channel channel;
    bool started = channel_open(&channel);
    int reason = errno;
    if (started && channel.child == 0)
        run_child(lua, shared, &channel);
    const Value *outcome = started ? channel_receive(&channel, host_of(lua)->context->arena) : NULL;
    int status = started ? channel_close(&channel) : 0;
    Watch watch = *shared;
    munmap(shared, sizeof *shared);

    if (value_is(outcome, VALUE_LIST)) {
        convert_push(lua, outcome->items[0]);
        return 1;
    }
    push_failure(lua, started ? value_text(outcome) : strerror(reason), &watch, status);
    return 3;
}
