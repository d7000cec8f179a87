/* The requests about a position. C finds what stands there, and lua/commands/lsp.lua knows what
 * that means. */
#ifndef COZYC_QUERY_H
#define COZYC_QUERY_H

#include "lsp/job.h"

Task query_completion;
Task query_hover;
Task query_definition;

#endif
