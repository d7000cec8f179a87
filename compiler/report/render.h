/* A finding as a person reads it: the complaint, the lines at fault, and the advice. */
#ifndef COZYC_RENDER_H
#define COZYC_RENDER_H

#include "diag/diag.h"

const char *render_diagnostic(Arena *arena, const Diagnostic *diagnostic, bool colour);

/* One note for a list of `unchecked` entries from records_collect. */
const char *render_unchecked(Arena *arena, const Value *entries, bool colour);

/* Appends a record from records_collect as a GitHub Actions workflow command. */
void render_annotation(Buffer *out, const Value *record);

#endif
