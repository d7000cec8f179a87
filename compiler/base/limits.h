/* Every bound on input, each well above real use. docs/limits.md states them for users. */
#ifndef COZYC_LIMITS_H
#define COZYC_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 16 * 1024 * 1024,
    /* Values in one file, with each alias charged at its expanded size. */
    LIMIT_VALUES = 1000 * 1000,
    /* libyaml is quadratic in flow nesting, and our own walks recurse. */
    LIMIT_DEPTH = 128,
    /* A lock spells out a spec that may be at those limits, with the files that it names. */
    LIMIT_LOCK_BYTES = 4 * LIMIT_FILE_BYTES,
    LIMIT_LOCK_VALUES = 4 * LIMIT_VALUES,
    LIMIT_LOCK_DEPTH = LIMIT_DEPTH + 8,
    /* A dump of a cluster is held as text only up to the first size. Its values are those that are
     * read, some 200 for a node. */
    LIMIT_HELD_DUMP_BYTES = 4 * 1024 * 1024,
    LIMIT_DUMP_BYTES = 512 * 1024 * 1024,
    LIMIT_DUMP_VALUES = 3 * LIMIT_VALUES,
    LIMIT_NODES = 10 * 1000,
    /* Files in one chain of `extends`, and in all the chains of one spec. */
    LIMIT_EXTENDS_DEPTH = 32,
    LIMIT_LAYERS = 256,
    /* Reachability takes a byte for each pair of packages. */
    LIMIT_GRAPH_VERTICES = 2000,
    /* Past this many findings nobody reads on, and rendering them would take the time. */
    LIMIT_FINDINGS = 20 * 1000,
    /* A schema from a user's catalog may refer to itself, or have a pattern that backtracks. Past
     * these, the value counts as not checked. */
    LIMIT_SCHEMA_STEPS = 20 * 1000 * 1000,
    LIMIT_SCHEMA_DEPTH = 8 * LIMIT_DEPTH,
    LIMIT_PATTERN_STEPS = 1000 * 1000,
    LIMIT_PATTERN_KILOBYTES = 16 * 1024,

    /* The built-in Lua needs about a fifth of this for the largest cluster. */
    LIMIT_LUA_BYTES = 256 * 1024 * 1024,
    /* What one policy file may use. Time is the backstop for work inside library functions,
     * where instructions are not counted. */
    LIMIT_POLICY_BYTES = 64 * 1024 * 1024,
    LIMIT_POLICY_INSTRUCTIONS = 10 * 1000 * 1000,
    LIMIT_POLICY_MILLISECONDS = 700,

    /* The language server. A message holds a whole file, with JSON's escapes. */
    LIMIT_MESSAGE_BYTES = 3 * LIMIT_FILE_BYTES,
    LIMIT_OPEN_DOCUMENTS = 1000,
    LIMIT_JOB_SECONDS = 30,
    /* Completion reads the file again for each broken line that it mends, beside the cursor's. */
    LIMIT_MENDED_LINES = 16,
};

#endif
