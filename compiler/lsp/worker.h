/* The process that runs the server's jobs. Whatever a spec does to it, the server neither ends nor
 * grows. It lasts for many jobs, since loading modules and tables is half the time of a check. */
#ifndef COZYC_WORKER_H
#define COZYC_WORKER_H

#include "lsp/job.h"
#include "value/channel.h"

/* A zeroed Worker is ready for use, and starts with its first job. */
typedef struct Worker {
    Channel results, orders;
    int jobs_left; /* 0 while there is no process */
} Worker;

/* With NULL, the job's `failure` says why. */
json_t *worker_run(Worker *worker, Job *job, Task *task);

/* Ends the process, if there is one, and returns its status as waitpid gives it. */
int worker_stop(Worker *worker);

#endif
