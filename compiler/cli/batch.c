/* Workers are processes: they share nothing, and each has its own Lua state. Worker k takes every
 * k-th spec, so reading the workers in turn gives the reports in order. */
#include "cli/batch.h"

#include "base/text.h"
#include "cli/inputs.h"
#include "value/channel.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_WORKERS = 256, SPECS_PER_PROGRESS = 50 };

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

const char *batch_summary(Session *session, size_t count, const char *noun, size_t failed)
{
    return arena_format(&session->arena, "%zu %s%s, %zu failed: %zu error%s, %zu warning%s", count,
                        noun, plural(count), failed, session->errors, plural(session->errors),
                        session->warnings, plural(session->warnings));
}

static Value *compile_one(const Batch *batch, Arena *arena, size_t position)
{
    Context context = {.arena = arena};
    Value *report = value_map(arena);
    Value *input =
        inputs_load_cluster(batch->session, &context, batch->paths->items[position]->text);
    if (input) {
        fleet_report(batch->session, &batch->fleet, position, &context, input);
        batch->compile(batch, &context, input, report);
    }
    return session_seal(batch->session, &context, report);
}

static _Noreturn void work(const Batch *batch, const Channel *channel, size_t first, size_t stride)
{
    Arena arena = {0};
    for (size_t i = first; i < batch->paths->count; i += stride, arena_clear(&arena)) {
        if (!channel_send(channel, &arena, compile_one(batch, &arena, i)))
            break;
    }
    channel_exit();
}

static size_t start_workers(const Batch *batch, Channel *channels, size_t wanted)
{
    fflush(NULL);
    for (size_t i = 0; i < wanted; i++) {
        if (!channel_open(&channels[i]))
            return i;
        if (channels[i].child == 0) {
            for (size_t earlier = 0; earlier < i; earlier++)
                close(channels[earlier].descriptor);
            work(batch, &channels[i], i, wanted);
        }
    }
    return wanted;
}

static void take_report(Batch *batch, const Value *report, size_t position)
{
    size_t count = batch->paths->count;
    bool shows_progress = count > SPECS_PER_PROGRESS && isatty(STDERR_FILENO);
    if (shows_progress && (position + 1 == count || value_size(map_get(report, "records"))))
        fputs("\r\033[K", stderr);
    if (report) {
        session_accept(batch->session, report);
    } else {
        const Value *path = batch->paths->items[position];
        Buffer shown = {.arena = &batch->session->arena};
        text_append_printable(&shown, path->text, path->count);
        fprintf(stderr, "cozyc: the worker for %s ended early\n", buffer_text(&shown));
        session_raise(batch->session, STATUS_TROUBLE);
    }
    batch->failed += !report || value_number(map_get(report, "status")) != STATUS_FINE;
    if (report && batch->gather)
        batch->gather(batch, report);
    if (shows_progress && position % SPECS_PER_PROGRESS == 0 && position + 1 < count)
        fprintf(stderr, "\r%zu of %zu specs", position, count);
}

bool batch_run(Batch *batch)
{
    const char *jobs = map_text(batch->session->options, "jobs");
    size_t stride = jobs && text_made_of(jobs, TEXT_DIGITS) ? strtoul(jobs, NULL, 10) : !jobs;
    if (stride < 1 || stride > MOST_WORKERS) {
        session_misuse(batch->session, "-j takes a number from 1 to %d", MOST_WORKERS);
        return false;
    }
    stride = stride < batch->paths->count ? stride : batch->paths->count;
    if (batch->paths->count > 1 || batch->compares)
        batch->fleet = fleet_survey(batch->session, batch->paths, batch->compares);

    /* The share of a worker that cannot be started is done here. */
    Channel channels[MOST_WORKERS];
    size_t workers = stride > 1 ? start_workers(batch, channels, stride) : 0;
    Arena arena = {0};
    for (size_t i = 0, turn = 0; i < batch->paths->count; i++, arena_clear(&arena)) {
        take_report(batch,
                    turn < workers ? channel_receive(&channels[turn], &arena)
                                   : compile_one(batch, &arena, i),
                    i);
        turn = turn + 1 == stride ? 0 : turn + 1;
    }
    arena_release(&arena);
    for (size_t i = 0; i < workers; i++)
        channel_close(&channels[i]);
    return true;
}
