/* Finds what a build would change in its folder, and whether it may. */
#ifndef COZYC_SURVEY_H
#define COZYC_SURVEY_H

#include "output/tree.h"

/* Locks `built.folder` and compares it with `built.files`, a map from paths to texts, whose
 * SHA-256 is in `built.digests`. To write, it creates the folder, and refuses to replace what cozyc
 * did not write. False means that an error was reported. Call survey_close either way. */
bool survey_open(Tree *tree, Context *context, const Value *built, bool to_write);

void survey_close(Tree *tree);

#endif
