/* The findings of a compilation that is over, as data for every output format. */
#ifndef COZYC_RECORDS_H
#define COZYC_RECORDS_H

#include "diag/diag.h"

/* Returns the findings in order of place and without repeats. Each is a map of those that apply of:
 *
 *   record      the public JSON form
 *   rendered    the text for a terminal
 *   once        of a note: a run prints only the first that has this text
 *   unchecked   `path`, `file`, `line`, `reason` and `code`, if something was passed over */
Value *records_collect(Context *context, bool colour);

/* The same findings as they are, sorted and with their repeats joined. The list ends with NULL. */
Diagnostic **records_arrange(Context *context);

/* False for one that only goes on the list of what was not checked. */
bool records_is_shown(const Diagnostic *diagnostic);

#endif
