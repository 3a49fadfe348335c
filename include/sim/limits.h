// How large the rules and a match may be.
#ifndef SIM_LIMITS_H
#define SIM_LIMITS_H

#include "sim/geometry.h"

enum {
    NONE = -1, // an index that names nothing

    ID_SIZE = 32, // these sizes count the NUL
    EFFECT_ID_SIZE = 48,
    TITLE_SIZE = 48,
    ABOUT_SIZE = 160,

    MAX_CARDS = 128,
    MAX_UNIT_KINDS = 160,
    MAX_EFFECTS = 384,
    MAX_ARENAS = 16,
    MAX_MODES = 16,
    MAX_SIDE_TERMS = 16,
    MAX_SIDE_TIMERS = 12,
    MAX_EFFECT_STEPS = 10,
    MAX_FORMATION = 24,
    MAX_RAMP_STAGES = 4,
    MAX_ELIXIR_PHASES = 4,
    MAX_TOWERS = 5,             // a side
    MAX_UNITS = 288,            // a side, towers included
    MAX_SHOTS = 512,            // a side
    MAX_SEATS = 2 * SIDE_COUNT, // seat n plays for side n % 2
    MAX_DECK = 8,
    MAX_HAND = 5,
    MIN_ARENA_SIZE = 8,
    MAX_ARENA_WIDTH = 28,
    MAX_ARENA_HEIGHT = 30,

    // Within these no arithmetic of the simulation overflows.
    MAX_TROOP_SIZE = 3,
    MAX_BUILDING_SIZE = 4,
    MAX_FORMATION_OFFSET = 6,
    MAX_AMOUNT = 100000, // health, damage, healing, armour and shields
    MAX_DISTANCE = 40 * CELL,
    MAX_SPEED = 60 * CELL,
    MAX_WALKING_SPEED = 6 * CELL,
    MAX_MASS = 1000,
    MAX_PERCENT = 5000,
    MAX_PACE = 400,         // a haste or a charge, in percent
    MAX_ELIXIR_RATE = 1000, // a side's, in percent
    MAX_REPEATS = 600,      // pulses
    MAX_CHAIN = 16,
    MAX_ELIXIR = 20,                              // whole points
    MAX_DURATION = 30 * 60 * TICKS_PER_SECOND,    // any one time
    MAX_MATCH_TICKS = 60 * 60 * TICKS_PER_SECOND, // draft, regular time and overtime together

    // Work is counted in about a nanosecond's worth, by the steps' table.
    MAX_TICK_WORK = 600000, // of one side's effects; the rest wait for the next tick
    MAX_OFFSPRING = 2000,   // units and shots from one start of an effect

    ELIXIR = 1000, // thousandths to a point of elixir
};

#endif
