// The work that `bench` times. It counts ticks and units and reads no clock.
#ifndef CLI_BENCH_LOADS_H
#define CLI_BENCH_LOADS_H

#include "base/rng.h"
#include "sim/sim.h"

enum {
    BUSY_UNITS = 20, // 14 troops and the towers
    CROWD_TICKS = 3000,
};

typedef struct {
    const Rules *rules;
    int32_t mode;
    Rng rng;
    int64_t ticks;
    int64_t unit_ticks;        // the units alive, summed over those ticks
    int32_t drawn[SIDE_COUNT]; // the deck index that each side saves for, or NONE
    SimSetup setup;
    SimState state;
    EventList events;
    CommandList commands;
} Load;

// Starts a match with random decks, and the counts afresh.
void load_start(Load *load, bool cheats);

// For the loads that put free cards, which would otherwise end a match in seconds.
void load_fortify_towers(Rules *rules);

// Each of these three chooses the next tick's commands.

// Each side draws a card from its hand, plays it on a random legal cell as soon as it can afford
// it, and draws again.
void load_play_cards(Load *load);

// Random free cards on random legal cells, for each side that has fewer than `units_a_side`.
void load_top_up(Load *load, int32_t units_a_side);

// The same, so that the match averages BUSY_UNITS whatever the sizes of the cards' swarms.
void load_keep_busy(Load *load);

// Runs those commands.
void load_step(Load *load);

#endif
