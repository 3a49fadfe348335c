// A run through the rig's screens, a step at a time.
#ifndef TESTS_APP_EXPEDITION_TRIP_H
#define TESTS_APP_EXPEDITION_TRIP_H

#include "app/app_rig.h"
#include "app/expedition/journey.h"

bool trip_is_open(const Rig *rig); // the Expedition, under whatever page

// Of the open Expedition.
const Journey *trip_journey(const Rig *rig);
Match *trip_match(const Rig *rig); // on the battle screen

bool trip_is_on(const Rig *rig, const char *screen);
void trip_wait(Rig *rig); // until a page has settled, or the traveller has arrived

// From the title to the map of a new run.
void trip_set_out(Rig *rig);

Point trip_stop(const Rig *rig, int32_t row, int32_t lane);
Point trip_offer(const Rig *rig, int32_t offer);
Point trip_card(int32_t place, int32_t row); // of a deck whose two rows start there

// The first that can be taken, of that kind if there is one; or NONE.
int32_t trip_find_offer(const Rig *rig, OfferedKind kind);

// The foe surrenders, and a puzzle is left to fail. It returns with the result on show.
void trip_end_battle(Rig *rig);

// One step by mouse, on whichever of a run's screens is up. It makes for a kind of stop that the
// run has seen least of, and takes each kind of offer in turn.
void trip_step(Rig *rig);

// Steps until the run is at that phase, on its page.
void trip_go_to(Rig *rig, RunPhase phase);

#endif
