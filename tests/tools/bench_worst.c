// Measures the slowest tick under the costliest rules that we know, in CPU time.
//
//     build/tests/tools/bench_worst [LOAD]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "sim/overload.h"

enum {
    TICKS = 240,
    RUNS = 3 // each tick counts at its quickest, to leave out interrupts
};

static SimState state;
static EventList events;

static void measure(const Overload *load) {
    int64_t quickest_us[TICKS];
    for (int32_t run = 0; run < RUNS; run++) {
        Rules *rules = overload_start(load, &state);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            CommandList commands;
            overload_commands(rules, &state, &commands);
            const int64_t before = os_thread_cpu_us();
            sim_step(rules, &state, &commands, &events);
            const int64_t took = os_thread_cpu_us() - before;
            quickest_us[tick] = run == 0 ? took : min_i64(quickest_us[tick], took);
        }
        free(rules);
    }
    int64_t worst_us = 0;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        worst_us = max_i64(worst_us, quickest_us[tick]);
    }
    printf("%-14s %5.2f ms, ending with %d units and %d shots a side\n", load->name,
           (double)worst_us / 1000, state.armies[0].unit_count, state.armies[0].shot_count);
}

int main(int argc, char **argv) {
    for (int32_t i = 0; i < overload_count; i++) {
        if (argc < 2 || strcmp(argv[1], overloads[i].name) == 0) {
            measure(&overloads[i]);
        }
    }
    return 0;
}
