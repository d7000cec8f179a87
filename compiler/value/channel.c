#include "value/channel.h"

#include "value/pack.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef COZYC_COVERAGE
void __gcov_dump(void);
#endif

bool channel_open(Channel *channel)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    pid_t child = fork();
    int reason = errno;
    close(ends[child == 0 ? 0 : 1]);
    *channel = (Channel){child, ends[child == 0 ? 1 : 0]};
    if (child < 0)
        close(channel->descriptor);
    errno = reason;
    return child >= 0;
}

bool channel_send(const Channel *channel, Arena *arena, const Value *value)
{
    Buffer body = value_pack(arena, value, false);
    return write_fully(channel->descriptor, (const char *)&body.length, sizeof body.length) &&
           write_fully(channel->descriptor, body.bytes, body.length);
}

static const char *read_exactly(const Channel *channel, Arena *arena, size_t length)
{
    Buffer bytes = {.arena = arena};
    bool whole = buffer_read(&bytes, channel->descriptor, length) && bytes.length == length;
    return whole ? bytes.bytes : NULL;
}

Value *channel_receive(const Channel *channel, Arena *arena)
{
    size_t length;
    const char *prefix = read_exactly(channel, arena, sizeof length);
    if (!prefix)
        return NULL;
    memcpy(&length, prefix, sizeof length);
    const char *body = read_exactly(channel, arena, length);
    return body ? value_unpack(arena, packed_root(body)) : NULL;
}

_Noreturn void channel_exit(void)
{
#ifdef COZYC_COVERAGE
    __gcov_dump();
#endif
    _exit(0);
}

int channel_close(const Channel *channel)
{
    int status = 0;
    close(channel->descriptor);
    while (waitpid(channel->child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}
