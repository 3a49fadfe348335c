// A card and where to put it, and the spots that all the levels know.
#ifndef BOT_PLAY_H
#define BOT_PLAY_H

#include "sight.h"

typedef struct {
    const HandCard *card; // NULL for no play
    Vec place;
    Worth gain; // by the measure of whoever chose it
} Play;

#define NO_PLAY ((Play){NULL, {0, 0}, 0})

// Keeps the play with the greater gain in `best`.
static inline void play_consider(Play *best, const HandCard *card, Vec place, Worth gain) {
    if (gain > best->gain) {
        *best = (Play){card, place, gain};
    }
}

// The command for the legal cell nearest to the play's place. Returns false when none is near.
bool play_command(const Sight *sight, Play play, Command *command);

// The nearest place to this one that is on the bot's own half.
Vec spot_at_home(const Sight *sight, Vec place);

// Where the towers can both shoot at an attacker that is drawn off its lane.
Vec spot_centre(const Sight *sight, Vec attacker);

// The foot of the bridge that leads to `lane`, an x.
Vec spot_bridge(const Sight *sight, Distance lane);

// On the bank, and as far towards the middle as still lets a siege building reach the tower.
Vec spot_siege(const Sight *sight, const UnitKind *kind, const Piece *tower);

// On the middle line, between the arena's centre and the lane of an enemy tower.
static inline Vec spot_ford(const Piece *tower) {
    return (Vec){tower->at.x / 2, -HALF_CELL};
}

// Where a raid on this tower goes: around it, or on the side that the other towers cannot reach.
Vec spot_raid(const CardTraits *card, const Piece *tower);

// The back of that lane, from where a push gathers elixir as it walks.
Vec spot_back(const Sight *sight, Distance lane);

// Before the king, from where a formation parts for both lanes, the more of it for this one.
Vec spot_split(const Sight *sight, const CardTraits *card, Distance lane);

// As deep as the fall of that lane's tower lets troops in, and beside the other lane.
Vec spot_pocket(const Sight *sight, Distance lane);

// The enemy that is nearest to hurting one of the bot's towers, of those that are at most `margin`
// short of its half or can shoot a tower from where they stand. NULL if there is none.
const Piece *play_threat(const Sight *sight, Distance margin);

#endif
