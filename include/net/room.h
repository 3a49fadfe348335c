// A room is a host's game: its members, its seats, its settings, one chat and a table. A member is
// a program in the room, with one or two people or, as a spectator, none. These are the words that
// net/room_server.h and net/room_client.h share.
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/keys.h"
#include "net/table.h"
#include "replay/header.h"

enum {
    NET_MAX_SPECTATORS = 32,
    NET_MAX_PEOPLE = 2, // at one machine
    NET_DELAY_FROM_PING = 0,
    NET_CHAT_SIZE = 128, // bytes, with the NUL
    NET_CHAT_LINES = 32,
};

// What the host has chosen for the next match. The texts are the host's, since a guest's rules may
// not have the mode.
typedef struct {
    char mode_id[ID_SIZE];
    char mode[TITLE_SIZE];
    char arena_id[ID_SIZE];
    char arena[TITLE_SIZE];
    int32_t seat_count;
    bool own_decks; // false where the mode deals the cards
    bool delay_from_ping;
    Ticks delay;
    bool locked; // by a password
    bool spectators_allowed;
    int32_t wait_ms; // for an absent player
    uint64_t rules_hash;
} RoomSettings;

// Packets and journals hold these numbers.
typedef enum {
    OCCUPANT_NONE,
    OCCUPANT_PERSON,
    OCCUPANT_BOT,
} Occupant;

typedef struct {
    Occupant occupant;
    char name[PLAYER_NAME_SIZE];
    BotLevel level; // of a bot
    bool is_host;
    bool ready;         // for the next match
    bool silent;        // so it is not ready, and has no ping
    bool deck_replaced; // the host's rules lack one of its cards, so it will be dealt a deck
    int32_t wins;       // in this room
    int32_t ping_ms;    // to the host, between matches; NONE for the host, bots and the silent
} RoomSeat;

typedef struct {
    int32_t revision; // a Ready is for one revision; settings, seats and each deal raise it
    RoomSettings settings;
    RoomSeat seats[MAX_SEATS];
    int32_t draws;
    int32_t spectators;
    bool playing;
} RoomState;

typedef struct {
    int32_t seat;                // the speaker's at the time, or NONE
    char name[PLAYER_NAME_SIZE]; // empty for a note of the game's own, such as "Ada joined."
    char text[NET_CHAT_SIZE];
} ChatLine;

// Packets hold these numbers. All are the host's alone, except that any player may swap its own
// seat with an empty one. Seats and the match stay as they are while one is being played.
typedef enum {
    REQUEST_MATCH, // mode_id, arena_id (empty for the mode's first), delay
    REQUEST_PASSWORD,
    REQUEST_SPECTATORS, // allowed
    REQUEST_BOT,        // seat, which is empty or a bot's; level
    REQUEST_CLEAR,      // seat: takes its bot away, or removes its member from the room
    REQUEST_SWAP,       // seat, other_seat
} RoomRequestKind;

typedef struct {
    RoomRequestKind kind;
    char mode_id[ID_SIZE];
    char arena_id[ID_SIZE];
    Ticks delay; // or NET_DELAY_FROM_PING
    char password[NET_PASSWORD_SIZE];
    bool allowed;
    int32_t seat, other_seat;
    BotLevel level;
} RoomRequest;

#endif
