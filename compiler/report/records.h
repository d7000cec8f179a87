/* The findings of a compilation that is over, as data for every output format. */
#ifndef COZYC_RECORDS_H
#define COZYC_RECORDS_H

#include "diag/diag.h"

/* Returns the findings in order of place and without repeats, each in the public JSON form.
 * Its `rendered` key holds the text for a terminal. */
Value *records_collect(Context *context, bool colour);

#endif
