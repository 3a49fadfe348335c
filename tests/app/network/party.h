// Several whole games without windows, in one room on loopback. The network reads each rig's clock,
// so a wait takes no time.
#ifndef TESTS_APP_NETWORK_PARTY_H
#define TESTS_APP_NETWORK_PARTY_H

#include "app/app_rig.h"

typedef enum {
    ADA, // the host, who is blue
    BO,  // and the others as they are seated when they join in this order
    CY,
    DI,
    EVE,
    PARTY_SIZE,
} Guest;

typedef struct {
    Rig rigs[PARTY_SIZE];    // one's app is NULL until it is first used
    bool frozen[PARTY_SIZE]; // gets no frames, like a game that was killed
    uint16_t port;
} Party;

// Nobody has started yet.
Party party_prepare(void);
Rig *party_rig(Party *party, Guest who);

// Ada hosts this mode from the title, and `people - 1` others join her lobby.
Party party_meet(const char *mode, int32_t people);

// The same, and all get ready and play the first second.
Party party_play(const char *mode, int32_t people);

void party_join(Party *party, Guest who);
void party_watch(Party *party, Guest who);
void party_start(Party *party, int32_t people); // the first so many say that they are ready

// Closes the window, and opens it again on the title.
void party_restart(Party *party, Guest who);

// The same with this mod installed and on. It takes the mod.
void party_turn_on(Party *party, Guest who, Mod *mod);

void party_run_ms(Party *party, int32_t milliseconds);

// Each fails the test after a minute of the rigs' time.
void party_await(Party *party, Guest who, const char *text);
void party_await_screen(Party *party, Guest who, const char *name);

// Waits for the text, clicks it, and lets the others hear of it.
void party_click(Party *party, Guest who, const char *text);

const RoomView *party_view(Party *party, Guest who);
Match *party_match(Party *party, Guest who);

// The names in the room's seats with commas, as that one sees them; "-" for an empty seat.
Message party_seats(Party *party, Guest who);

void party_end(Party *party);

#endif
