// Finds a desync. Each INPUT has one tick's hash; when one differs, both sides stop and swap all
// their recent hashes, which gives the first bad tick even if packets were lost.
//
//     DESYNC  round, concluded, first tick, count, u32 for each tick
#include "internal.h"
#include "sim/snapshot.h"

enum {
    MAX_REPORTED = 200,
    REPORT_EVERY_MS = 50,
};

void audit_start(Audit *audit) {
    *audit = (Audit){.mismatch = NONE, .their_stop = NONE};
    for (int32_t i = 0; i < HASHES_KEPT; i++) {
        audit->own[i].tick = NONE;
        audit->theirs[i].tick = NONE;
    }
}

static void compare(NetSession *session, TickHash theirs) {
    Audit *audit = &session->round.audit;
    const TickHash own = audit->own[theirs.tick % HASHES_KEPT];
    if (own.tick != theirs.tick) {
        return;
    }
    if (own.hash == theirs.hash) {
        audit->agreed = audit->mismatch == NONE ? max_i32(audit->agreed, own.tick) : audit->agreed;
    } else if (audit->mismatch == NONE) {
        audit->mismatch = own.tick;
        audit->found_us = session->self.now_us;
    } else {
        audit->mismatch = min_i32(audit->mismatch, own.tick);
    }
}

void audit_note_own(NetSession *session, const SimState *state) {
    Audit *audit = &session->round.audit;
    const int32_t slot = state->tick % HASHES_KEPT;
    audit->own[slot] = (TickHash){state->tick, (uint32_t)sim_hash(state)};
    if (audit->theirs[slot].tick == state->tick) {
        compare(session, audit->theirs[slot]);
    }
}

void audit_note_theirs(NetSession *session, TickHash theirs) {
    session->round.audit.theirs[theirs.tick % HASHES_KEPT] = theirs;
    compare(session, theirs);
}

void audit_receive(NetSession *session, ByteReader *body) {
    const int32_t round = read_below(body, INT32_MAX);
    const bool concluded = read_flag(body);
    const Ticks first = read_tick(body);
    const int32_t count = read_below(body, MAX_REPORTED + 1);
    if (body->failed || reader_left(body) != (size_t)count * sizeof(uint32_t) ||
        session->status.round == 0 || round != session->round.number ||
        !session->lobby.guest_has_seat) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        compare(session, (TickHash){first + i, read_u32(body)});
    }
    if (audit_found_desync(session)) {
        session->round.audit.their_stop = first + count - 1;
        session->round.audit.they_concluded = concluded;
    }
}

static void send_report(NetSession *session) {
    const Round *round = &session->round;
    const Audit *audit = &round->audit;
    Ticks first = round->tick;
    while (first > min_i32(audit->agreed, audit->mismatch) &&
           round->tick - first + 1 < MAX_REPORTED &&
           audit->own[(first - 1) % HASHES_KEPT].tick == first - 1) {
        first--;
    }
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, &session->other, &packet, PACKET_DESYNC);
    write_count(writer, round->number);
    write_flag(writer, session->status.stage == NET_FAILED);
    write_count(writer, first);
    write_count(writer, round->tick - first + 1);
    for (Ticks tick = first; tick <= round->tick; tick++) {
        write_u32(writer, audit->own[tick % HASHES_KEPT].hash);
    }
    peer_send(&session->self, &session->other, &packet);
}

static bool has_waited_enough(const NetSession *session) {
    return session_ms_since(session, session->round.audit.found_us) >= LINGER_MS;
}

bool audit_is_settled(const NetSession *session) {
    return !audit_found_desync(session) ||
           (session->status.stage == NET_FAILED &&
            (session->round.audit.they_concluded || has_waited_enough(session)));
}

void audit_flush(NetSession *session) {
    if (audit_is_settled(session)) {
        return;
    }
    Round *round = &session->round;
    Audit *audit = &round->audit;
    const bool compared = audit->their_stop != NONE;
    const bool level = compared && (round->tick >= audit->their_stop || round->over ||
                                    session->status.stage != NET_PLAYING);
    if (session->status.stage != NET_FAILED && (level || has_waited_enough(session))) {
        session->status.bad_tick = audit->mismatch;
        session->status.match_ended = false;
        parting_fail(session, NET_DESYNC, BYE_DESYNC,
                     "The two games went out of step %s tick %d. The match has no result.",
                     compared ? "at" : "by", audit->mismatch);
        audit->next_report_us = 0;
    }
    if (session->other.present &&
        endpoint_is_due(&session->self, &audit->next_report_us, REPORT_EVERY_MS)) {
        send_report(session);
    }
}
