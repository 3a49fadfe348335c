// A quick sketch of a fight: crowds move as one, time goes in half seconds, and nothing is in the
// way but the river. It is far cheaper than the simulation, and only roughly right.
#ifndef BOT_FIGHT_H
#define BOT_FIGHT_H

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
    Ticks cloaked_until;
    Ticks exposed_until; // for a kind that fades
    Ticks special_at;
    Ticks slowed_until;
    Percent slow;
    bool locked;
} Squad;

typedef struct {
    int32_t count;
    Squad squads[MAX_SQUADS];
} Force;

typedef struct {
    Force mine;
    Force theirs;
} Fight;

typedef struct {
    Worth tower_loss;
    Worth mine_left;
    Worth theirs_left;
} Outcome;

void band_add(Force *band, Squad squad);

// Plays the fight out, until the enemies are dead or 18 s have passed.
Outcome fight_out(const Sight *sight, Fight *fight);

// How much of its worth a unit that outlives a fight counts for. `besieging` is for an enemy that
// is still firing.
Percent survivor_share(const UnitTraits *traits, bool besieging);

// The three parts weighed together. More is better for the bot.
Worth outcome_worth(Outcome outcome);

#endif
