// A quick sketch of how a fight will go if nobody plays another card: crowds move as one, time goes
// in half seconds and damage flows evenly. It is hundreds of times cheaper than the simulation.
#ifndef BOT_FORECAST_H
#define BOT_FORECAST_H

#include "sight.h"

enum {
    MAX_SQUADS = 12, // a side; further units are left out
};

// Units of one kind that stand together.
typedef struct {
    const UnitTraits *traits;
    Vec at;
    Distance half;
    int32_t count;
    int32_t health; // of them all
    int32_t health_before;
    Ticks ready_at;
    int32_t target; // an index in the other band, or NONE
    bool engaged;   // in range of it
    Ticks strikes_at;
    Ticks breeds_at;
    Ticks arrives_at; // nothing sees it before then
    bool locked;
} Squad;

typedef struct {
    int32_t count;
    Squad squads[MAX_SQUADS];
} Band;

typedef struct {
    Band mine;
    Band theirs;
} Fight;

typedef struct {
    Worth tower_loss;
    Worth mine_left;
    Worth theirs_left;
} Outcome;

// The fight around an enemy at `place`: the units near it, and the bot's towers.
void forecast_gather(const Sight *sight, Vec place, Fight *fight);

// Adds a card that is played at `place`, `wait` after a play decided now would land.
void forecast_add(const Sight *sight, const CardTraits *card, Vec place, Ticks wait, Fight *fight);

// Plays the fight out, until the enemies are dead or a quarter of a minute has passed.
Outcome forecast_run(const Sight *sight, Fight *fight);

#endif
