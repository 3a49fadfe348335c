// Which units a shot's actions apply to. Only units in the roster can be selected.
#ifndef SIM_SELECTION_H
#define SIM_SELECTION_H

#include "roster.h"
#include "tick.h"

typedef struct {
    SlotSet enemies;
    const Step *step; // the area, chain or roll that chose them; NULL for the shot's own target
} Selection;

// NULL once it has died.
const Unit *shot_target(const Team *team, const Shot *shot);

Selection select_target(const Team *team, const Shot *shot);
Selection select_area(Tick *tick, const Team *team, const Shot *shot, const Step *step);
Selection select_chain(Tick *tick, const Team *team, const Shot *shot, const Step *step);

// Those that the roll met on its way from `from`, and had not met before. Marks them.
Selection select_rolled_over(const Tick *tick, Team *team, const Shot *shot, const Step *step,
                             Vec from);

// Keeps the `count` enemies with the most health; of equals, the older.
void select_strongest(Tick *tick, const Team *team, const Shot *shot, int32_t count,
                      Selection *selection);

// The friendly troops in the selection's area, or else the unit that started the effect.
SlotSet select_friends(const Tick *tick, const Team *team, const Shot *shot,
                       const Selection *selection);

#endif
