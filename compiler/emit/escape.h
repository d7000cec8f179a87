/* Makes text stay text in the language where it lands. */
#ifndef COZYC_ESCAPE_H
#define COZYC_ESCAPE_H

#include "base/buffer.h"

typedef void Escape(Buffer *out, const char *text);

/* A language goes by its file suffix: sh, md, dot, mmd, make or roff. Any other is plain text. */
Escape *escape_for(const char *language);

#endif
