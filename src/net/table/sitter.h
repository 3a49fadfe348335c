// What the files of a Sitter share.
#ifndef NET_SITTER_H
#define NET_SITTER_H

#include "server.h"

// All that starts afresh with a connection or a sitting.
typedef struct {
    bool told; // of the sitting
    bool reported;
    Ticks acks[MAX_SEATS];
    bool asked_for_hashes;
    bool told_of_ending;

    int64_t sent_ends; // their sum
    Hold sent_hold;
    SeatAim sent_aim;
} SitterSession;

struct Sitter {
    TableServer *table;
    Sitting sitting;
    SitterSession session;
    int32_t fetch_from, fetch_to;
    bool done;
};

// Those of its seats that have this decider.
SeatSet sitter_seats_with(const Sitter *sitter, Decider decider);

// It has been told of its seats as they are now.
bool sitter_is_seated(const Sitter *sitter);

// More than lockstep ever leaves between two machines.
static inline Ticks table_far_behind(const TableServer *table) {
    return 2 * (match_delay(table->match) + TICKS_PER_SECOND);
}

#endif
