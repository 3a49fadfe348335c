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

SeatSet room_seats_with(const RoomView *view, Occupant occupant);
SeatSet room_ready_people(const RoomView *view); // this machine's as soon as they have said so
SeatSet room_silent_people(const RoomView *view);

bool room_is_in_own_match(const RoomView *view);
bool room_is_in_tournament(const RoomView *view); // this member, with more to play
int32_t room_challenger(const RoomView *view);    // of this member, or NONE

// Who is in the room.
typedef struct {
    int32_t count;
    int32_t members[MAX_MEMBERS]; // people, then bots, then onlookers
    int32_t players;              // people and bots, as ROOM_MAX_PLAYERS counts them
    int32_t onlookers;
    int32_t machines; // all but the bots
} Headcount;

Headcount room_headcount(const RoomView *view);
Message room_member_name(const RoomMember *member);  // "Ada", or "Ada and Al" at one machine
Message room_member_score(const RoomMember *member); // "2-1"; nothing before its first match

int32_t room_matches_live(const RoomView *view);
bool room_table_is_used(const TableSummary *table);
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

// For a member with a seat, what the next match is waiting for. For another, how it stands and what
// it can do. `players` is --players, or 0.
RoomWait room_status(const RoomView *view, int32_t players);

// To a member who has that place in it, from 0.
Message room_word_queue(int32_t place);

#endif
