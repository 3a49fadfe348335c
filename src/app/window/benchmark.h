// --benchmark: the real loop and screens, measured. docs/performance.md has the method.
#ifndef APP_WINDOW_BENCHMARK_H
#define APP_WINDOW_BENCHMARK_H

#include "loop.h"

bool benchmark_exists(const char *name);

// Prints one line of JSON. `started_us` is when main began.
bool benchmark_run(const char *name, Loop *loop, int64_t started_us, Error *error);

// What the benchmarks of frames share.

enum {
    MEASURED_FRAMES = 3000
};

typedef struct {
    int32_t median_us, p99_us, max_us;
} FrameTimes;

FrameTimes benchmark_sum_up(int32_t times_us[MEASURED_FRAMES]); // sorts them
void benchmark_size_window(Loop *loop);

// A player with a card in hand has its legal area and its range drawn too.
void benchmark_hold_a_card(App *app, int32_t frame);

bool benchmark_party(Loop *loop, int64_t started_us, Error *error);

#endif
