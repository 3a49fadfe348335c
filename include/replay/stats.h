// The figures of a match, gathered from its states and events.
#ifndef REPLAY_STATS_H
#define REPLAY_STATS_H

#include "sim/sim.h"

enum {
    MAX_STAT_SAMPLES = MAX_MATCH_TICKS / TICKS_PER_SECOND + 2
};

typedef struct {
    int32_t tower_health[SIDE_COUNT]; // all of a side's towers together
    int32_t elixir[MAX_SEATS];        // thousandths
} StatSample;

typedef struct {
    int32_t plays;
    int64_t damage; // to anything
    int64_t tower_damage;
} CardStats;

typedef struct {
    CardStats cards[MAX_CARDS];
    int32_t spent;  // whole points of elixir, on cards and abilities
    int32_t leaked; // thousandths
} SeatStats;

typedef struct {
    SeatStats seats[MAX_SEATS];
    int64_t damage_by_towers[SIDE_COUNT]; // and by all else that no card led to
    int32_t sample_count;
    StatSample samples[MAX_STAT_SAMPLES]; // the start, each second of battle, and the end
} MatchStats;

void stats_start(MatchStats *stats, const Rules *rules, const SimState *state);
void stats_add_tick(MatchStats *stats, const Rules *rules, const SimState *after,
                    const EventList *events);

#endif
