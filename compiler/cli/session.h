/* One run of the program. Only this layer prints, or picks the exit status. */
#ifndef COZYC_SESSION_H
#define COZYC_SESSION_H

#include "spec/spec.h"

typedef enum Status { STATUS_FINE, STATUS_FAULTS, STATUS_TROUBLE } Status;

typedef struct Session {
    Arena arena;
    Compiler compiler;
    const char *command;
    Value *options; /* by long name */
    Value *operands;
    Value *streams;   /* the bytes of each operand that can be read only once */
    Value *records;   /* the findings so far, if a format for machines will need them */
    Value *unchecked; /* what was passed over so far, if the command lists that */
    Value *said;      /* the set of what is to be said only once */
    bool keeps_records;
    bool quiet; /* findings are not printed as they come */
    bool colour;
    size_t errors, warnings;
    Status status;
} Session;

void session_raise(Session *session, Status status);

/* Reports wrong usage, with a pointer to the help. */
void session_misuse(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* The folder above each cluster's own. */
const char *session_out(const Session *session);

/* Copies a value, without its spans, out of memory that the next spec will reuse. */
Value *session_keep(Session *session, const Value *value);

/* Whether the findings so far forbid a result, --strict considered. */
bool session_fails(const Session *session, const Context *context);

/* Calls lua/commands/<module>.lua, with the options and operands added to the request. */
Value *session_call(Session *session, Context *context, const char *module, Value *request);

/* Adds `records` and `status` to a report, which can then cross from one process to another. */
Value *session_seal(const Session *session, Context *context, Value *report);

/* Prints a report's findings, and takes its status. */
void session_accept(Session *session, const Value *report);

/* Prints the findings of a command's only compilation, and then the response's `stdout`, or its
 * `json` with the findings added. */
void session_finish(Session *session, Context *context, const Value *response);

/* Prints the kept findings in the format of --format. `body` holds further keys for JSON. */
void session_print_records(Session *session, Value *body);

/* All standard output goes through here, so that no input can drive a terminal: a control
 * character comes out as `?`. YAML and JSON have escaped theirs already. */
void session_print(const char *text);

#endif
