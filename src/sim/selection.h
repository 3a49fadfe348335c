// Which units a shot's actions apply to. Only units in the spatial index can be selected.
#ifndef SIM_SELECTION_H
#define SIM_SELECTION_H

#include "spatial_index.h"
#include "tick.h"

typedef struct {
    SlotSet enemies;
    const Step *step; // the area, chain or roll that chose them; NULL for the shot's own target
} Selection;

// NULL once it has died.
const Unit *shot_target(const SideTick *team, const Shot *shot);

Selection select_target(const SideTick *team, const Shot *shot);
Selection select_area(Tick *tick, const SideTick *team, const Shot *shot, const Step *step);
Selection select_chain(Tick *tick, const SideTick *team, const Shot *shot, const Step *step);

// Those that the roll met on its way from `from`, and had not met before. Marks them.
Selection select_rolled_over(const Tick *tick, SideTick *team, const Shot *shot, const Step *step,
                             Vec from);

// Keeps the `count` enemies with the most health; of equals, the older.
void select_strongest(Tick *tick, const SideTick *team, const Shot *shot, int32_t count,
                      Selection *selection);

// The friendly troops in the selection's area, or else the unit that started the effect.
SlotSet select_friends(const Tick *tick, const SideTick *team, const Shot *shot,
                       const Selection *selection);

// Keeps the stunned, the frozen and the slowed. Returns false if that leaves none.
bool select_hindered(const Tick *tick, const SideTick *team, Selection *selection);

#endif
