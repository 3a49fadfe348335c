// Who meets whom in each format.
#ifndef NET_TOURNAMENT_PAIRINGS_H
#define NET_TOURNAMENT_PAIRINGS_H

#include "net/tournament.h"

void pairings_draw(Tournament *tournament);

// For the last entrant, which has come late. There must be room.
void pairings_add_latecomer(Tournament *tournament);

// `winner` is an entrant or NONE.
void pairings_settle(Tournament *tournament, int32_t index, int32_t winner, SettledBy how);

// After any event: makes winner stays' next pairing, or ends a tournament that has none left.
void pairings_move_on(Tournament *tournament);

#endif
