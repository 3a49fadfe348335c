// What the files of a TableClient share.
#ifndef NET_TABLE_CLIENT_PARTS_H
#define NET_TABLE_CLIENT_PARTS_H

#include "hashes.h"
#include "net/table_client.h"
#include "packets.h"
#include "replay/reader.h"

typedef struct {
    SeatStream known; // as the server has it
    SeatStream own;   // all that was given here; it counts from the assignment's `resume` on
} ClientSeat;

typedef struct {
    Text bytes;
    int32_t asked_to; // on this connection
    bool guessed;
} HeaderFetch;

typedef struct {
    Ticks front;
    int32_t others_lead;
    Hold hold;
    int64_t resume_us;
    Absences absences;
} LatestRelay;

// What is still to be sent on this connection, and what was last.
typedef struct {
    bool owes_hashes;
    bool owes_request;
    TableRequest request;
    bool told_done;
    int64_t next_hash_us;
    int64_t sent_progress;
    SeatAim sent_aims[MAX_SEATS];
} Outbox;

struct TableClient {
    TableClientConfig config;
    int32_t number;
    Assignment assignment;
    bool was_assigned; // in this run of the program
    bool seated;       // on this connection
    HeaderFetch fetch;
    char note[JOURNAL_NOTE_SIZE];

    Match *match;
    bool begun, shown;
    ClientSeat seats[MAX_SEATS];
    RecentHashes hashes;
    bool checking; // the log against the streams, as far as `check`
    LogReader check;

    LatestRelay latest;
    TableEnding ending;
    int32_t lead;
    int64_t now_us;
    bool blocked; // a tick is due, and is held or not known
    int64_t blocked_us, stalled_us;

    Outbox outbox;
    TableView view;
};

static inline Ticks client_tick(const TableClient *client) {
    return match_state(client->match)->tick;
}

// client.c

bool client_open_match(TableClient *client, const uint8_t *header, size_t size, const char *note,
                       Error *error);

// client_fetch.c

// Opens the match when the header is whole.
bool fetch_take_block(TableClient *client, ByteReader *message, Error *error);
void fetch_ask(TableClient *client, Connection *connection);

// client_feed.c

void feed_attach(TableClient *client);

// Takes an assignment's word for where the streams stand, and starts to check the log against them.
void feed_follow_assignment(TableClient *client, const Assignment *assignment);
void feed_take_relay(TableClient *client, TableRelay *relay);

// Checks, rewinds and runs.
void feed_run(TableClient *client);

bool feed_is_catching_up(const TableClient *client);

// How far the server's word reaches, for all the seats.
Ticks feed_confirmed(const TableClient *client);

// client_journal.c

void client_journal_command(const TableClient *client, Ticks tick, const Command *command);

// client_view.c

void client_update_view(TableClient *client, HostContact contact, const NetTime *time);

#endif
