// The line of JSON that ends a run with --ticks, for scripts to read.
#ifndef MATCH_LAST_LINE_H
#define MATCH_LAST_LINE_H

#include <stdio.h>

#include "sim/state.h"

// `replay` is the log's file, or NULL if none was written.
void match_print_last_line(const SimState *state, int32_t stalled_ms, uint64_t bytes_sent,
                           const char *replay, FILE *out);

#endif
