// What the files of a TableServer share.
#ifndef NET_TABLE_SERVER_PARTS_H
#define NET_TABLE_SERVER_PARTS_H

#include "hashes.h"
#include "net/table_server.h"
#include "packets.h"

// Who decides a seat's stream. Journals hold these numbers.
typedef enum {
    DECIDER_MEMBER,
    DECIDER_STAND_IN, // a bot here, until the member is back
    DECIDER_ROOM,     // a bot here for good, or nobody once the table is closed
} Decider;

// What is known of a seat's member.
typedef struct {
    Ticks tick; // that it last reported, or NONE
    int32_t lead;
    int64_t present_us; // when it last showed that it keeps up
    int64_t grace_until_us;
    bool away;
    bool excused; // the host was gone, so the member may have given up through no fault of its own
    bool has_hash;
    uint32_t hash;
    SeatAim aim;
} Presence;

typedef struct {
    SeatStream stream;
    Ticks journaled;
    Decider decider;
    Presence presence;
} TableSeat;

typedef struct {
    bool found;
    SeatSet seats; // whose hashes differ
    Ticks bad_tick;
    bool dated; // by their recent hashes
    int64_t found_us;
} Desync;

struct TableServer {
    TableSettings settings;
    int32_t incarnation;
    Match *match;
    uint64_t header_hash;
    RecentHashes hashes;
    int32_t seat_count;
    TableSeat seats[MAX_SEATS];
    Ticks front;
    int64_t front_paid_us; // when its ticks so far were due, at the fastest pace that is believed
    int64_t bots_owed;     // in millionths of a tick, where no person sets the pace
    bool restored;         // and play has yet to resume

    bool started;
    Hold hold;
    int64_t resume_us; // of HOLD_COUNTING
    bool closed;       // every stream has reached its last tick
    Desync desync;
    TableEnding ending;
    int64_t ended_us;

    Journal *journal;
    bool deciders_changed;
    int64_t spectators_paid_us; // for the header's blocks
};

// server.c

// Without a journal or a time for anyone's presence.
TableServer *table_assemble(Match *match, const TableSettings *settings, Error *error);

Ticks table_tick(const TableServer *table);

// Its streams are open, and it has no ending.
bool table_is_running(const TableServer *table);

// How far all the streams but those of `except` reach.
Ticks table_known(const TableServer *table, SeatSet except);

// A bot takes the seat from the first tick that its stream lacks.
bool table_seat_bot(TableServer *table, int32_t seat, Decider decider);

// Nobody's input is needed any more: every stream is filled with quiet ticks up to `end`.
void table_close_streams(TableServer *table, Ticks end);

// The seat's side loses on the first tick that its stream lacks.
void table_forfeit(TableServer *table, int32_t seat);

void table_end(TableServer *table, TableOutcome outcome, const NetTime *time);

// server_presence.c

void presence_note_report(TableServer *table, SeatSet seats, const TableReport *report,
                          const NetTime *time);

// For a seat that a bot has stood in for.
void presence_give_back(TableServer *table, int32_t seat, const NetTime *time);

// Holds the match for whoever is absent, lets it go on, or gives them up.
void presence_update(TableServer *table, const NetTime *time);

Absences presence_absences(const TableServer *table, const NetTime *time);

// server_journal.c

// Before anything new is forwarded.
void table_journal_changes(TableServer *table);

#endif
