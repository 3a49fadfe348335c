// What the members of a Party do in their room, without going through the lobby's pages.
#ifndef TESTS_APP_NETWORK_EVENING_H
#define TESTS_APP_NETWORK_EVENING_H

#include "party.h"

RoomClient *evening_client(Party *party, Guest who);

// Each of these lets the others hear of it.
void evening_ask(Party *party, Guest who, RoomRequest request);
void evening_ready(Party *party, Guest who);
void evening_surrender(Party *party, Guest who);
void evening_leave(Party *party, Guest who); // the room, for good

// Both are ready at the table where they sit, and play the first second.
void evening_play(Party *party, Guest blue, Guest red);

// Ada plays Bo at the first table, and Cy plays Di at the second.
Party evening_at_two_tables(void);

// The host starts it among all the players.
void evening_start_tournament(Party *party, Format format, int32_t best_of);

#endif
