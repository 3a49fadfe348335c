// One whole game that hosts a party, and guests without screens whose seats bots play. All are on
// loopback, and read the rig's clock.
#ifndef TESTS_APP_NETWORK_CROWD_H
#define TESTS_APP_NETWORK_CROWD_H

#include "app/app_rig.h"

typedef struct {
    Rig rig;
    int32_t count;
    Profile *profiles[ROOM_MAX_PLAYERS];
    Online *guests[ROOM_MAX_PLAYERS];
} Crowd;

// The host is in its lobby.
Crowd crowd_open(const char *host_name, const char *mode);
void crowd_close(Crowd *crowd);

// The guest is in the room on return, and will be ready for each match of a tournament.
void crowd_invite(Crowd *crowd, const char *name, BotLevel level);

void crowd_run_ms(Crowd *crowd, int32_t milliseconds);

// As the host's.
void crowd_request(Crowd *crowd, RoomRequest request);
const RoomView *crowd_view(const Crowd *crowd);

#endif
