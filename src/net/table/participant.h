// What the files of a Participant share.
#ifndef NET_PARTICIPANT_H
#define NET_PARTICIPANT_H

#include "server.h"

// All that starts afresh with a connection or an assignment.
typedef struct {
    bool told; // of the assignment
    bool reported;
    Ticks acks[MAX_SEATS];
    bool asked_for_hashes;
    bool told_of_ending;

    int64_t sent_ends; // their sum
    Hold sent_hold;
    SeatAim sent_aim;
} ParticipantSession;

struct Participant {
    TableServer *table;
    Assignment assignment;
    ParticipantSession session;
    int32_t fetch_from, fetch_to;
    bool done;
};

// Those of its seats that have this decider.
SeatSet participant_seats_with(const Participant *participant, Decider decider);

// It has been told of its seats as they are now.
bool participant_is_seated(const Participant *participant);

// More than lockstep ever leaves between two machines.
static inline Ticks table_far_behind(const TableServer *table) {
    return 2 * (match_delay(table->match) + TICKS_PER_SECOND);
}

#endif
