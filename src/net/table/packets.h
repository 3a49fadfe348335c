// What a table's server and its clients tell each other. A TableReport and a TableRelay are
// payloads: each holds all that has not been acknowledged, so the next one makes up for a lost one.
// The rest are messages, whose bodies begin with the table's number.
//
//     FETCH   from, to: bytes of the log's header     ASSIGNMENT  see below
//     HASHES  see hashes.h                            BLOCK       offset, the bytes
//     ASK     a TableRequest                          CHECK       nothing: asks for HASHES
//     DONE    nothing: the ending has been reached    ENDING      see below
#ifndef NET_TABLE_PACKETS_H
#define NET_TABLE_PACKETS_H

#include "absences.h"
#include "net/message.h"
#include "stream.h"

enum {
    HEADER_BLOCK = 1024,
    LEAD_UNITS = 16, // to a tick
    MAX_LEAD = 120 * LEAD_UNITS,
};

// Returns the writer for the rest of its body.
ByteWriter *table_message_start(Packet *message, TableMessage kind, int32_t table);

// Says where a member stands, whenever it connects and whenever a seat is taken from it or given
// back. Payloads carry its number, so none that was meant for an earlier one counts.
typedef struct {
    uint8_t number;
    int32_t incarnation; // the server's: it rises with each restart
    int32_t seat_count;
    SeatSet seats;
    SeatSet granted;         // of those, the ones that it decides
    Ticks resume[MAX_SEATS]; // the first tick that the server lacks, of each granted seat
    int32_t header_size;
    uint64_t header_hash;
} Assignment;

void assignment_write(ByteWriter *writer, const Assignment *assignment);
bool assignment_read(ByteReader *reader, Assignment *assignment);

typedef struct {
    TableOutcome outcome;
    Ticks ticks;
    uint32_t hash;
    Ticks bad_tick;
} TableEnding;

void ending_write(ByteWriter *writer, const TableEnding *ending);
TableEnding ending_read(ByteReader *reader);

// From a client.
typedef struct {
    Ticks tick; // ticks run
    bool has_hash;
    uint32_t hash;
    int32_t lead;                  // how far it runs ahead of the streams that it gets
    Ticks acks[MAX_SEATS];         // it has the server's streams up to these
    StreamPiece pieces[MAX_SEATS]; // of its granted seats
    SeatAim aims[MAX_SEATS];
} TableReport;

void report_write(ByteWriter *writer, const Assignment *assignment, const TableReport *report);
bool report_read(ByteReader *reader, const Assignment *assignment, TableReport *report);

// Packets hold these numbers.
typedef enum {
    HOLD_NONE,
    HOLD_START,    // until every player has the match
    HOLD_WAITING,  // for an absent player
    HOLD_COUNTING, // down to the end of either
} Hold;

// From the server.
typedef struct {
    Ticks front;  // the most ticks that a player has run; nobody passes it during a hold
    int32_t lead; // the least of the other players'
    Hold hold;
    int32_t countdown_ms;
    Ticks acks[MAX_SEATS]; // of the granted seats
    SeatSet with_piece;
    StreamPiece pieces[MAX_SEATS];
    Absences absences;
    SeatAim aims[MAX_SEATS]; // of team-mates
} TableRelay;

void relay_write(ByteWriter *writer, const Assignment *assignment, const TableRelay *relay);
bool relay_read(ByteReader *reader, const Assignment *assignment, TableRelay *relay);

bool aims_equal(SeatAim a, SeatAim b);

#endif
