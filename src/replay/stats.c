#include "replay/stats.h"

#include <string.h>

#include "sim/readout.h"

static void add_sample(MatchStats *stats, const Rules *rules, const SimState *state) {
    if (stats->sample_count == MAX_STAT_SAMPLES) {
        return;
    }
    StatSample sample = {0};
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        sample.tower_health[side] = side_tower_health(rules, state, (Side)side);
    }
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        sample.elixir[seat] = state->seats[seat].elixir;
    }
    stats->samples[stats->sample_count++] = sample;
}

void stats_start(MatchStats *stats, const Rules *rules, const SimState *state) {
    memset(stats, 0, sizeof *stats);
    add_sample(stats, rules, state);
}

static void add_damage(MatchStats *stats, const Arena *arena, const Event *event) {
    if (event->card == NONE) {
        stats->damage_by_towers[side_other(event->side)] += event->amount;
        return;
    }
    CardStats *card = &stats->seats[event->seat].cards[event->card];
    card->damage += event->amount;
    card->tower_damage += event->id <= arena->tower_count ? event->amount : 0;
}

void stats_add_tick(MatchStats *stats, const Rules *rules, const SimState *after,
                    const EventList *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == EVENT_DAMAGED) {
            add_damage(stats, &rules->arenas[after->arena], event);
        } else if (event->kind == EVENT_PLAYED) {
            stats->seats[event->subject].cards[event->card].plays++;
            stats->seats[event->subject].spent += event->amount;
        } else if (event->kind == EVENT_ABILITY) {
            stats->seats[event->subject].spent += event->amount;
        }
    }
    for (int32_t seat = 0; seat < after->seat_count; seat++) {
        stats->seats[seat].leaked = after->seats[seat].leaked;
    }
    if (after->phase == PHASE_OVER || after->clock == stats->sample_count * TICKS_PER_SECOND) {
        add_sample(stats, rules, after);
    }
}
