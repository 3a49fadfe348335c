// Where a spell does the most, allowing for how far its victims walk before it lands.
#ifndef BOT_AIM_H
#define BOT_AIM_H

#include "sight.h"

typedef struct {
    Vec place; // to cast it at
    Worth worth;
} SpellAim;

// The health that a spell cast at `place` takes from each of the enemy's pieces; NONE for a miss.
void aim_damages(const Sight *sight, const Impact *cast, Vec place, int32_t damages[MAX_UNITS]);

// What it is worth to take this much health from a piece.
Worth aim_harm_worth(const Sight *sight, const Piece *piece, int32_t damage);

// The cast that destroys the most, towers included, among the enemies within `radius` of `near`.
// Its worth is 0 when there is nothing to hit.
SpellAim aim_best(const Sight *sight, const Impact *cast, Vec near, Distance radius);

// A cast on a tower that spares the sleeping king and catches what else it can.
SpellAim aim_at_tower(const Sight *sight, const Impact *cast, const Piece *tower);

#endif
