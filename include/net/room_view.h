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
    NET_SEATS_TAKEN, // watching may still be possible
    NET_NO_SPECTATORS,
    NET_REMOVED,
    NET_HOST_LEFT,
    NET_TIMED_OUT,
    NET_UNUSABLE, // a match, or memory ran out
    NET_LEFT,
} NetFailure;

typedef struct {
    RoomStage stage;
    NetFailure failure;
    Message reason; // the failure as a sentence

    RoomState state; // as the host last told it
    bool is_host;
    int32_t people;    // at this machine; 0 for a spectator
    SeatSet seats;     // theirs for the next match; a person may have to wait for one
    SeatSet second;    // of those, the second person's
    bool ready;        // at once, while the seats show what the host has heard
    bool custom_rules; // the host's are not this game's built-in ones

    int32_t chat_count;            // all so far; the last NET_CHAT_LINES are kept
    ChatLine chat[NET_CHAT_LINES]; // line n is at n % NET_CHAT_LINES

    int32_t ping_ms;  // to the host; NONE for the host itself and while it is silent
    bool host_silent; // for long enough to say so
    bool host_away;   // it closed the game and may rejoin
    bool can_rejoin;  // a journal is being kept
    char host_name[PLAYER_NAME_SIZE];

    int32_t match_count; // rises with each match that begins here
    TableView table;     // of the latest
} RoomView;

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
