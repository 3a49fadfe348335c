// A member's side of one match, as a player or a spectator. It feeds a Match that its owner lends
// it. A command that is given when N ticks have run goes into tick N + delay, journal first, and
// runs here without waiting for the server. If the server has meanwhile written those ticks
// otherwise, the match is rewound to follow the server.
#ifndef NET_TABLE_CLIENT_H
#define NET_TABLE_CLIENT_H

#include "match/match.h"
#include "net/connection.h"
#include "net/journal.h"
#include "net/table.h"

typedef struct {
    void *context;
    // Opens the match of a log's header and seats whoever plays `seats`. After a restart `note` is
    // the one that was kept, and the match may go on from the owner's own log of it; otherwise it
    // is NULL. The match is on loan until the table's client is destroyed.
    Match *(*open)(void *context, const uint8_t *header, size_t size, SeatSet seats,
                   const char *note, Error *error);
} MatchLender;

typedef struct {
    MatchLender lender;
    Journal *journal;
    const Rules *rules; // if the table's are the same they need not be sent; may be NULL
    PackBytes looks;    // likewise; neither is copied
    Ticks tick_limit;   // where a spectator stops; 0 for none
} TableClientConfig;

typedef struct TableClient TableClient;

// NULL when memory runs out. `number` is the table's.
TableClient *table_client_create(const TableClientConfig *config, int32_t number);

// From the table's records in a member's journal. Leaves `*client` NULL if it has none.
bool table_client_restore(const TableClientConfig *config, ByteReader records, TableClient **client,
                          Error *error);
void table_client_destroy(TableClient *client); // may be NULL

// Adds all that a restore needs to the journal. Later commands add themselves.
void table_client_write_journal(const TableClient *client);

// Keeps a line of the lender's for a restore.
void table_client_keep_note(TableClient *client, const char *note);

// There is a new connection.
void table_client_reconnect(TableClient *client);

// `message` is past its kind and the table's number. False for a match that cannot be played here.
bool table_client_take_message(TableClient *client, uint8_t kind, ByteReader *message,
                               Error *error);
void table_client_take_payload(TableClient *client, ByteReader *payload, int32_t ping_ms,
                               const NetTime *time);

// How the room stands, for the view.
typedef struct {
    int32_t silence_ms;
    int32_t wait_ms;
} HostContact;

// Each update: the messages and payloads, this, which runs the ticks that are due, and the flush.
void table_client_update(TableClient *client, HostContact contact, const NetTime *time);
void table_client_flush(TableClient *client, Connection *connection, const NetTime *time);

void table_client_ask(TableClient *client, TableRequest request);

// The server is gone. The match has its result if every tick of that was confirmed, and else none.
void table_client_give_up(TableClient *client);

// For a watcher who goes elsewhere.
void table_client_turn_away(TableClient *client);

int32_t table_client_number(const TableClient *client);
Match *table_client_match(const TableClient *client);   // NULL until the header is here
bool table_client_has_begun(const TableClient *client); // every player has had the match
const TableView *table_client_view(const TableClient *client);

// The server has been told that this member needs no more.
bool table_client_is_done(const TableClient *client);

#endif
