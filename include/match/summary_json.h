// The line of JSON that ends a run with --ticks, for scripts to read.
#ifndef MATCH_SUMMARY_JSON_H
#define MATCH_SUMMARY_JSON_H

#include <stdio.h>

#include "base/json.h"
#include "sim/state.h"

// `replay` is the log's file, or NULL if none was written.
void match_print_summary(const SimState *state, int32_t stalled_ms, uint64_t bytes_sent,
                         const char *replay, FILE *out);

// Its fields alone, for a line that has more.
void match_write_summary(const SimState *state, int32_t stalled_ms, uint64_t bytes_sent,
                         const char *replay, Json *json);

#endif
