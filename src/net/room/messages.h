// The bodies of a room's messages. Each is written in the order of its struct.
//
//     CHOICES  Choices                  ROOM     Standing, RoomState
//     SAY      u32 serial, text         CHAT     serial, ChatLine
//     REQUEST  the kind, its fields     DISMISS  the Dismissal
//     LEAVE    may return
#ifndef NET_ROOM_MESSAGES_H
#define NET_ROOM_MESSAGES_H

#include "net/message.h"
#include "net/room.h"

// Cards go by a hash of their ids, since the host's rules may number them otherwise.
typedef struct {
    int32_t count;
    uint32_t cards[MAX_DECK];
} HashedDeck;

uint32_t card_id_hash(const char *id, size_t length);

typedef struct {
    char name[PLAYER_NAME_SIZE];
    HashedDeck deck;
} PersonChoice;

// All that a member chooses. It is sent whole whenever it changes, and on each new connection.
typedef struct {
    int32_t ready_for; // a revision, or 0
    int32_t countdown_ms;
    Ticks tick_limit;
    int32_t people;
    PersonChoice persons[NET_MAX_PEOPLE]; // a spectator has the first, for its name
} Choices;

void choices_write(ByteWriter *writer, const Choices *choices);
bool choices_read(ByteReader *reader, Choices *choices);

// The part of a ROOM that is the member's own.
typedef struct {
    bool is_host;
    SeatSet seats;
    SeatSet second; // of those, its second person's
    int32_t table;  // the number of the one that it is at, or 0
} Standing;

void standing_write(ByteWriter *writer, const Standing *standing);
Standing standing_read(ByteReader *reader);

void room_state_write(ByteWriter *writer, const RoomState *state);
bool room_state_read(ByteReader *reader, RoomState *state);

void request_write(ByteWriter *writer, const RoomRequest *request);
bool request_read(ByteReader *reader, RoomRequest *request);

void chat_line_write(ByteWriter *writer, const ChatLine *line);
bool chat_line_read(ByteReader *reader, ChatLine *line);

// Packets hold these numbers.
typedef enum {
    DISMISS_CLOSED,
    DISMISS_HOST_AWAY, // it closed the game and may rejoin, so members stay
    DISMISS_SEATS_TAKEN,
    DISMISS_NO_SPECTATORS,
    DISMISS_SPECTATORS_FULL,
    DISMISS_REMOVED,
} Dismissal;

enum {
    DISMISSAL_COUNT = DISMISS_REMOVED + 1,
    UNSAID_LINES = 8, // of one member, on their way
};

#endif
