// What the simulation does, for each label that a card's figures can have.
#ifndef TESTS_CONTENT_MEASURES_H
#define TESTS_CONTENT_MEASURES_H

#include "content/trial.h"

typedef struct {
    const char *card;
    Hook hook;          // that the line is about
    const char *text;   // its value
    int32_t numbers[2]; // in that, as thousandths
    int32_t detail;     // from the table of labels: a StatusKind, or an EventKind
} Claim;

// Each returns whether the claim is true.
typedef bool Measure(const Claim *claim);

Measure measure_count, measure_health, measure_armour, measure_speed, measure_age;
Measure measure_damage, measure_tower_damage, measure_hits, measure_reload, measure_dps;
Measure measure_charge, measure_ramp, measure_range, measure_fading;
Measure measure_edge, measure_width, measure_roll, measure_spread, measure_slide, measure_victims;
Measure measure_status_time, measure_status, measure_lasts, measure_ice, measure_copy;
Measure measure_amount, measure_every, measure_souls, measure_soul_range, measure_raise;
Measure measure_ability_cost, measure_cooldown, measure_echo;

#endif
