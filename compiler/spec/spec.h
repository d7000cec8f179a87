/* The front end: from a file to a spec that is merged, expanded, typed and checked. */
#ifndef COZYC_SPEC_H
#define COZYC_SPEC_H

#include "host/host.h"
#include "read/source.h"
#include "schema/schema.h"

/* What lasts from one spec to the next. A zeroed Compiler is ready for use. */
typedef struct Compiler {
    Host host;
} Compiler;

void compiler_close(Compiler *compiler);

Schema spec_schema(void);

/* Both return the input that lua/model/compile.lua takes: `spec`; `unknown`, the paths of faulty
 * fields; and `attachments`, the files that fields name. NULL means that nothing could be read. */
Value *spec_load(Compiler *compiler, Context *context, Source *source);
Value *spec_load_lock(Compiler *compiler, Context *context, Value *lock);

#endif
