/* A spec and its `extends` chain, merged into one tree whose values keep their places. */
#ifndef COZYC_LAYERS_H
#define COZYC_LAYERS_H

#include "read/source.h"
#include "schema/schema.h"

/* Returns NULL, having reported why, if any layer cannot be read. */
Value *layers_read(Context *context, Schema schema, Source *source);

#endif
