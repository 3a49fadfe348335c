// Adding units to an army, and keeping its derived grids and spatial index true.
#ifndef SIM_ARMY_H
#define SIM_ARMY_H

#include "board.h"
#include "tick.h"

// Who is behind a unit or a shot.
typedef struct {
    int32_t card;
    int32_t seat;
} Origin;

// Returns NULL when the pool is full.
Unit *army_add_unit(Tick *tick, SideTick *team, int32_t kind, Cell anchor, Origin origin);

// The obstacles for a new unit of this body, in `side`'s frame.
CellGrid army_obstacles(const SimState *state, const Arena *arena, Side side, Body body);

// Adds the cells on which troops of this body stand, friends and enemies.
void army_mark_troops(const Rules *rules, const SimState *state, Side side, Body body,
                      CellGrid *grid);

// Where the side's king stands or stood.
Vec army_king_position(const Rules *rules, const Arena *arena);

// The work of armies_settle, which most phases have none of.
void armies_show_changes(Tick *tick);

// Ends a phase that may have added or removed units: shows them to both sides, and moves troops out
// from under new buildings and off melted ice.
static inline void armies_settle(Tick *tick) {
    if (tick->ground_changed || tick->teams[SIDE_BLUE].index_stale ||
        tick->teams[SIDE_RED].index_stale) {
        armies_show_changes(tick);
    }
}

// Works out everything derived, changing nothing else.
void armies_derive(const Rules *rules, SimState *state);

#endif
