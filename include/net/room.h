// A room is a host's game: its members, its settings, one chat, its tables and perhaps a
// tournament. A member is a program in the room, with one or two people or, as a spectator, none;
// or it is one of the room's bots. These are the words that net/room_server.h and net/room_client.h
// share.
#ifndef NET_ROOM_H
#define NET_ROOM_H

#include "net/keys.h"
#include "net/table.h"
#include "net/tournament.h"

enum {
    ROOM_MAX_PLAYERS = 32, // people and bots
    ROOM_MAX_MASTERS = 4,  // bots of that level, which think on the host's time
    ROOM_MAX_TABLES = 16,
    NET_MAX_SPECTATORS = 32,
    NET_MAX_PEOPLE = 2, // at one machine
    NET_DELAY_FROM_PING = 0,
    NET_CHAT_SIZE = 128, // bytes, with the NUL
    NET_CHAT_LINES = 32,
    NET_CHAT_BURST = 8, // lines from one member, and then one a second

    WATCH_ANY = ROOM_MAX_TABLES, // in place of a table: whichever has a match
    READY_WITHIN_MS = 45000,     // of being called to a table; then a match starts without Ready
    DECK_WITHIN_MS =
        15000, // of coming in; then a match starts without the deck that is being chosen
    CHALLENGE_OPEN_MS = 60000,
};

// Starts as {0} with a best_of of 1.
typedef struct {
    Format format;   // of the next tournament; until one starts there is free play
    int32_t best_of; // 1, 3 or 5
    bool bans;       // each player may ban a card, where the mode has players' own decks
} RoomFormat;

// What the owner has chosen for the next matches. The texts are the room's, since a guest's rules
// may not have the mode.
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
    bool open_hands; // watchers are shown the hands
    RoomFormat play;
    int32_t wait_ms; // for an absent player
    uint64_t rules_hash;
    int32_t pack_size; // of its mods, and 0 without any; see content/pack.h
    uint64_t pack_hash;
    ModList mods;

    bool party;     // otherwise it has one table, and admits no more players than that seats
    bool dedicated; // it is on a server, and outlives its owner
} RoomSettings;

// Packets and journals hold these numbers.
typedef enum {
    OCCUPANT_NONE,
    OCCUPANT_PERSON,
    OCCUPANT_BOT,
} Occupant;

typedef struct {
    Occupant occupant;
    int32_t member; // NONE for an empty seat, and for a bot that only makes up a team
    char name[PLAYER_NAME_SIZE];
    BotLevel level; // of a bot
    bool is_owner;
    bool ready;         // for the next match
    bool silent;        // so it is not ready, and has no ping
    bool deck_replaced; // the room's rules lack one of its cards, so it will be dealt a deck
    bool deck_banned;   // it holds a banned card, for which a similar one will stand in
    char ban[ID_SIZE];  // the card that it has banned; may be empty
    int32_t wins;       // in this room
    int32_t ping_ms;    // to the room, between matches; NONE for the host, bots and the silent
} RoomSeat;

// The room from one table: the one at which a member sits, or else watches, or was last.
typedef struct {
    int32_t revision;      // a Ready is for one revision; settings, seats and each deal raise it
    RoomSettings settings; // with this table's seat count and delay
    char owner_name[PLAYER_NAME_SIZE];
    int32_t table;
    RoomSeat seats[MAX_SEATS];
    Scoreline scoreline;  // since these players sat down; a best of 3 or 5 starts it anew
    int32_t pairing;      // of the tournament that it is played for, or NONE
    int32_t starts_in_ms; // in whole seconds, of a pairing: then nobody's Ready is waited for
    int32_t draws;        // in this room
    int32_t spectators;   // who watch this table, or would
    bool playing;
} RoomState;

typedef enum {
    MEMBER_NOBODY, // the number is unused, or its member has gone
    MEMBER_PLAYER,
    MEMBER_ONLOOKER, // it takes no seat and enters no tournament
    MEMBER_BOT,
} MemberRole;

// A member as all the others see it.
typedef struct {
    MemberRole role;
    char names[NET_MAX_PEOPLE][PLAYER_NAME_SIZE]; // the second is empty for one person
    BotLevel level;
    bool is_owner;
    bool silent;
    int32_t wins, losses, draws; // matches in this room; they are kept for one who has gone

    // Each may be NONE.
    int32_t table;      // at which it sits
    int32_t watching;   // a table
    int32_t queue;      // its place, from 0
    int32_t challenged; // a member, who accepts by challenging back
    int32_t ping_ms, loss_percent;
} RoomMember;

// A table as those who are not at it see it.
typedef struct {
    int32_t seat_count;
    Occupant occupants[MAX_SEATS];
    int32_t members[MAX_SEATS]; // as in a RoomSeat
    int32_t persons[MAX_SEATS]; // which of that member's names
    Scoreline scoreline;
    int32_t pairing; // or NONE
    bool playing;

    // Of the match that is being played.
    int32_t match_number;
    int32_t crowns[SIDE_COUNT];
    int32_t seconds; // so far
    bool held;       // it waits for someone
} TableSummary;

typedef struct {
    int32_t seat;                // the speaker's at the time, or NONE
    char name[PLAYER_NAME_SIZE]; // empty for a note of the game's own, such as "Ada joined."
    char text[NET_CHAT_SIZE];
} ChatLine;

// Packets hold these numbers. A seat is one of the table in the asker's RoomState. Seats stay as
// they are while a match is being played, and where a tournament has given them.
typedef enum {
    // The owner's.
    REQUEST_MATCH,      // mode_id, arena_id (empty for the mode's first), delay
    REQUEST_PASSWORD,   // password
    REQUEST_SPECTATORS, // allowed
    REQUEST_OPEN_HANDS, // allowed
    REQUEST_FORMAT,     // play
    REQUEST_START,      // a tournament of that format, among all the players and bots
    REQUEST_STOP,       // the tournament, whose matches go on as friendly ones
    REQUEST_BOT,        // seat, which is empty or a bot's; level
    REQUEST_ADD_BOT,    // level: to a party, without a seat
    REQUEST_CLEAR,      // seat: removes its member from the room
    REQUEST_REMOVE,     // member

    // Anyone's. An onlooker who asks to play becomes a player.
    REQUEST_SWAP,      // seat, other_seat; a guest may swap only its own with an empty one
    REQUEST_SIT,       // table, and the seat that it would like best
    REQUEST_QUEUE,     // for the next seat
    REQUEST_CHALLENGE, // member
    REQUEST_DECLINE,   // member, who has challenged the asker
    REQUEST_STAND,     // from a seat, the queue, a challenge of its own or a resigned match
    REQUEST_BAN,       // seat, card_id; it stands until these players' best of N is over
} RoomRequestKind;

typedef struct {
    RoomRequestKind kind;
    char mode_id[ID_SIZE];
    char arena_id[ID_SIZE];
    char card_id[ID_SIZE];
    Ticks delay; // or NET_DELAY_FROM_PING
    char password[NET_PASSWORD_SIZE];
    PasswordKey password_key; // is sent in its place, so that a server need not hash
    bool allowed;
    RoomFormat play;
    int32_t table, seat, other_seat, member;
    BotLevel level;
} RoomRequest;

#endif
