// A room as one member sees it: all that a screen or the command line shows.
#ifndef NET_ROOM_VIEW_H
#define NET_ROOM_VIEW_H

#include "net/room.h"

typedef enum {
    ROOM_CONNECTING,
    ROOM_LOBBY,
    ROOM_LOADING, // a match has been dealt, and not every player has it yet
    ROOM_PLAYING,
    ROOM_FINISHED, // a lobby again, after a match; see the table's outcome
    ROOM_CLOSED,   // for good; see `failure`
} RoomStage;

typedef enum {
    NET_NO_FAILURE,
    NET_NO_ANSWER,
    NET_WRONG_VERSION,
    NET_NEEDS_PASSWORD,
    NET_WRONG_PASSWORD,
    NET_TURNED_AWAY, // for its invite, or the lack of one
    NET_SEATS_TAKEN, // watching may still be possible
    NET_NO_SPECTATORS,
    NET_REMOVED,
    NET_HOST_LEFT,
    NET_TIMED_OUT,
    NET_WRONG_DECK,
    NET_UNUSABLE, // a match, or memory ran out
    NET_LEFT,
} NetFailure;

typedef enum {
    PACK_NONE, // the room has no mods, or has yet to be heard
    PACK_COMING,
    PACK_HERE,
    PACK_LOST, // what came is not what the room announced
} PackStage;

typedef struct {
    RoomStage stage;
    NetFailure failure;
    Message reason; // the failure as a sentence

    RoomState state;   // as the room last told it
    int32_t member;    // this one's number
    bool is_host;      // the room is in this program
    bool is_owner;     // it chooses the settings: the host, or whoever has a room on a server
    int32_t people;    // at this machine; 0 for an onlooker
    SeatSet seats;     // theirs for the next match; a person may have to wait for one
    SeatSet second;    // of those, the second person's
    bool ready;        // at once, while the seats show what the room has heard
    int32_t watch;     // the table that it wants to watch, WATCH_ANY or NONE
    bool custom_rules; // the room's are not this game's built-in ones

    // The room's mods. They do not come while this member plays.
    PackStage pack_stage;
    Percent pack_percent;
    PackBytes pack;          // once it is here, for the client's life; unchecked
    const Rules *pack_rules; // the room's, if they came with it; else NULL

    // These and the chat stand still for a player while its match runs, and then catch up. They
    // come in parts, so for a moment one may name a member whom another lacks.
    RoomMember members[MAX_MEMBERS];
    TableSummary tables[ROOM_MAX_TABLES];
    Tournament tournament; // the latest
    Ticks ping_delay;      // the input delay that the players' pings allow, or 0 if none is known

    int32_t refusal_count; // rises when the room says why it will not do as asked
    Message refusal;

    int32_t chat_count;            // all so far; the last NET_CHAT_LINES are kept
    ChatLine chat[NET_CHAT_LINES]; // line n is at n % NET_CHAT_LINES

    int32_t ping_ms;  // to the host; NONE for the host itself and while it is silent
    bool host_silent; // for long enough to say so
    bool host_away;   // it closed the game and may rejoin
    bool can_rejoin;  // a journal is being kept
    char host_name[PLAYER_NAME_SIZE]; // "the server" for a room that is on one

    int32_t match_count; // rises with each match that begins here
    TableView table;     // of the latest
} RoomView;

// Whether the room has been heard, and its pack is not still on its way.
bool room_view_knows_rules(const RoomView *view);

// This member's in the latest tournament, or NONE.
int32_t room_view_entrant(const RoomView *view);

// A pairing's table. NONE while it has none, or the news of that has yet to come.
int32_t room_view_table_of(const RoomView *view, int32_t pairing);

// When and where it plays next in the tournament, or how that ended for it, as a sentence. Empty
// without a tournament.
Message room_view_next_up(const RoomView *view);

// Who has a side of a table: "Ada", "Ada and Bo", or nothing.
Message room_view_side_names(const RoomView *view, int32_t table, Side side);

// "Ada and Bo".
Message names_of_seats(const LogHeader *header, SeatSet seats);

// Two short lines for a match that is held up, such as "Waiting for Ada" and "Ada forfeits in
// 1:57". Returns false when there is nothing to say.
bool room_view_notice(const RoomView *view, const LogHeader *header, Message *headline,
                      Message *detail);

// Why the latest match has no result, as a sentence. Empty if it has one, or is under way, or
// stopped at a tick limit.
Message room_view_why_no_result(const RoomView *view);

#endif
