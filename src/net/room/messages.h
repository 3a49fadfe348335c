// The bodies of a room's messages. Each is written in the order of its struct.
//
//     CHOICES    Choices, is choosing     ROOM        Whereabouts, RoomState
//     SAY        u32 serial, text         CHAT        serial, ChatLine
//     REQUEST    the kind, its fields     DISMISS     the Dismissal
//     LEAVE      may return               PAGES       see pages.h
//     WANT_PACK  the first offset         TOURNAMENT  a TournamentPart, and that part of the events
//                                         REFUSAL     text
//                                         PACK        an offset, and a piece from there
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
    int32_t watch;       // a table, WATCH_ANY or NONE
    int32_t last_ending; // the number of the latest match whose ending it has, as a player
    int32_t people;
    PersonChoice persons[NET_MAX_PEOPLE]; // a spectator has the first, for its name
} Choices;

void choices_write(ByteWriter *writer, const Choices *choices);
bool choices_read(ByteReader *reader, Choices *choices);

// The part of a ROOM that is the member's own. It has no padding, so two can be compared whole.
typedef struct {
    int32_t member;
    int32_t people; // that the room has let in as players
    int32_t match;  // the number of the one that it is at, or 0
    SeatSet seats;
    SeatSet second; // of those, its second person's
    bool is_host, is_owner;
} Whereabouts;

void whereabouts_write(ByteWriter *writer, const Whereabouts *whereabouts);
Whereabouts whereabouts_read(ByteReader *reader);

void room_settings_write(ByteWriter *writer, const RoomSettings *settings);
void room_settings_read(ByteReader *reader, RoomSettings *settings);

void scoreline_write(ByteWriter *writer, const Scoreline *scoreline);
Scoreline scoreline_read(ByteReader *reader);

typedef struct {
    int32_t size;   // of all the events' bytes so far
    int32_t offset; // 0 begins anew
} TournamentPart;

void tournament_part_write(ByteWriter *writer, const TournamentPart *part);
TournamentPart tournament_part_read(ByteReader *reader);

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
    DISMISS_ROOM_FULL,
    DISMISS_REMOVED,
    DISMISS_IN_MATCH, // under its name, with another key
} Dismissal;

enum {
    DISMISSAL_COUNT = DISMISS_IN_MATCH + 1,
    UNSAID_LINES = 8, // of one member, on their way
    PACK_PIECE_BYTES = 1024,
};

// Whether one more of something may pass that is allowed `burst` times, and then once a second.
// `*paid_us` starts as 0.
bool burst_take(int64_t *paid_us, int32_t burst, int64_t now_us);

#endif
