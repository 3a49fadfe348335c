// --benchmark: the real loop and screens, measured. docs/performance.md has the method.
#ifndef APP_WINDOW_BENCHMARK_H
#define APP_WINDOW_BENCHMARK_H

#include "loop.h"

bool benchmark_exists(const char *name);

// Prints one line of JSON. `started_us` is when main began.
bool benchmark_run(const char *name, Loop *loop, int64_t started_us, Error *error);

#endif
