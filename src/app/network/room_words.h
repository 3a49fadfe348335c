// What the screens say about a room.
#ifndef APP_NETWORK_ROOM_WORDS_H
#define APP_NETWORK_ROOM_WORDS_H

#include "net/room_view.h"

// The names in these seats of the room: "Ada", "Ada and Bo" or "Ada, Bo and Cy".
Message room_names(const RoomView *view, SeatSet seats);

// 0 or 1 for the people at this machine. NONE if that one has no seat.
int32_t room_seat_of(const RoomView *view, int32_t person);

// The side that this machine sees as its own; blue for a spectator.
Side room_near_side(const RoomView *view);

// Of the side's most successful player.
int32_t room_side_wins(const RoomView *view, Side side);

SeatSet room_seats_with(const RoomView *view, Occupant occupant);
SeatSet room_ready_people(const RoomView *view); // this machine's as soon as they have said so
SeatSet room_silent_people(const RoomView *view);

int32_t room_free_seat(const TableSummary *table); // the first, or NONE

typedef struct {
    int32_t count;
    Message names; // with commas
} Watchers;

Watchers room_watchers(const RoomView *view, int32_t table);

typedef struct {
    Message text;
    bool is_trouble;
} RoomWait;

// What the next match is waiting for. `players` is --players, or 0.
RoomWait room_wait(const RoomView *view, int32_t players);

#endif
