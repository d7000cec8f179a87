/* Specs that are given together, held against each other. This is settled before any is compiled,
 * so that two never write one folder, and a spec at fault writes nothing. */
#ifndef COZYC_FLEET_H
#define COZYC_FLEET_H

#include "cli/session.h"

typedef struct Fleet {
    const Value *paths;
    Value *names;         /* the set of the clusters' names */
    bool lacks_name;      /* a spec is too faulty to tell, so `names` may be short of one */
    const Value *clashes; /* for each spec, a list of what it shares with an `other`, by position */
} Fleet;

/* Without `compares`, only names can clash. */
Fleet fleet_survey(Session *session, const Value *paths, bool compares);

/* Adds to a spec's findings what it shares with others, pointing at their lines too. */
void fleet_report(Session *session, const Fleet *fleet, size_t position, Context *context,
                  const Value *input);

/* The lock of each built folder in `out`, by the cluster's name. */
Value *fleet_built(Context *context, const char *out);

/* For --whole: reports the built folders that no spec gives, and returns how many there are. */
size_t fleet_report_stale(Session *session, const Fleet *fleet);

#endif
