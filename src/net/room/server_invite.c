// Who may come in without the invite, and where from.
#include "server.h"

InviteSecret room_server_invite_secret(const RoomServer *room) {
    const KeyPair pair = key_pair_from(&room->seed, PAIR_OF_ROOM);
    return invite_secret_of(&pair);
}

void room_server_set_admission(RoomServer *room, Admission admission) {
    room->admission = admission;
    room->journal.stale = true;
    listener_set_admission(room->listener, admission);
}

void room_server_set_outside_port(RoomServer *room, uint16_t port) {
    room->outside_port = port;
    room->journal.stale = true;
}

uint16_t room_server_outside_port(const RoomServer *room) {
    return room->outside_port;
}
