// The work that `bench` times. It counts ticks and units and reads no clock.
#ifndef CLI_BENCH_LOADS_H
#define CLI_BENCH_LOADS_H

#include "base/rng.h"
#include "sim/sim.h"

typedef struct {
    const Rules *rules;
    int32_t mode;
    Rng rng;
    int64_t ticks;
    int64_t unit_ticks; // the units alive, summed over those ticks
    SimState state;
    EventList events;
    CommandList commands;
} Load;

// One whole match with random decks. Each side draws a card from its hand, plays it on a random
// legal cell as soon as it can afford it, and draws again.
void load_play_match(Load *load);

// Starts the counts afresh, in a match whose towers cannot fall. Changes the health of the rules'
// towers.
void load_start_crowd(Load *load, Rules *rules);

// Chooses the next tick's commands: random free cards on random legal cells, for each side that
// has fewer than `units_a_side`.
void load_top_up(Load *load, int32_t units_a_side);

// Runs those commands.
void load_step(Load *load);

#endif
