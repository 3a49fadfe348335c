// What the files of a RoomClient share.
#ifndef NET_ROOM_CLIENT_PARTS_H
#define NET_ROOM_CLIENT_PARTS_H

#include "messages.h"
#include "net/room_client.h"

// Lines stay here until they are known to have arrived.
typedef struct {
    uint32_t first_serial;
    int32_t count;
    int32_t posted; // on this connection
    char lines[UNSAID_LINES][NET_CHAT_SIZE];
} Unsaid;

// What the journal on disk says.
typedef struct {
    bool written;
    char opponent[PLAYER_NAME_SIZE];
    NetAddress address;
    int32_t table;
    bool has_choices; // as they are now
    int64_t next_us;
    int32_t touches;
} Journaled;

// A tournament's events as they arrive.
typedef struct {
    Text bytes;
    size_t applied; // to the view
} HeardEvents;

// The room's pack as it arrives, and what is made of it.
typedef struct {
    size_t size; // these two as the room first announced them
    uint64_t hash;
    bool asked; // on this connection
    Text bytes;
    Text looks;
    Rules *rules; // NULL unless they came with it
} HeardPack;

struct RoomClient {
    MemberServices services;
    NetTime time;
    Connector *connector; // NULL until there is an address
    int64_t heard_us;     // from the room, or when the connecting began
    int64_t grace_until_us;
    bool admitted; // in this run of the program
    bool restored;
    bool wait_is_over; // so a rejoin only asks for the ending, once
    bool host_closed;

    Choices choices;
    bool is_choosing;
    bool choices_sent;
    bool has_queued; // by itself, on this connection
    Unsaid unsaid;
    int64_t chat_paid_us;
    int32_t last_chat_serial;
    HeardEvents events;
    HeardPack pack;

    TableClient *table; // may be NULL
    bool counted;       // in the view's match_count
    bool released;      // the room knows that this member has the table's ending
    int64_t finished_us;

    Journal journal;
    Journaled journaled;
    bool room_journal_kept;

    RoomView view;
};

// client_state.c
TableClientConfig membership_table_config(RoomClient *client);
Connection *membership_connection(const RoomClient *client); // may be NULL
bool membership_is_in_match(const RoomClient *client);       // one that has begun and not ended

// Once a player has the match the room may start it, and the word of that may not arrive.
bool membership_may_be_in_match(const RoomClient *client);

void membership_refresh_view(RoomClient *client);

// client_endings.c

// The second also ends the journal.
void membership_close(RoomClient *client, NetFailure failure, const char *reason);
void membership_close_for_good(RoomClient *client, NetFailure failure, const char *reason);

void membership_check_timeouts(RoomClient *client);

// client_lobby.c

void membership_note_choices(RoomClient *client); // they have changed
void membership_take_chat(RoomClient *client, ByteReader *message);
void membership_take_refusal(RoomClient *client, ByteReader *message);
void membership_take_events(RoomClient *client, ByteReader *message);

// For a program with nobody to press Ready.
void membership_act_unattended(RoomClient *client);
void membership_post_changes(RoomClient *client, Connection *connection);

// client_pack.c

void pack_fetch_follow_state(RoomClient *client);
void pack_fetch_ask(RoomClient *client, Connection *connection);
void pack_fetch_take_piece(RoomClient *client, ByteReader *message);
void pack_fetch_free(HeardPack *heard);

// client_journal.c

void membership_journal_update(RoomClient *client);
void membership_journal_note_timeout(RoomClient *client);
void membership_journal_end(RoomClient *client);

// Gives a new client its choices and its match, and sets `pass` to its way back in.
bool membership_journal_restore(RoomClient *client, ByteReader records, RoomPass *pass,
                                Error *error);

#endif
