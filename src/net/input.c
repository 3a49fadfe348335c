// The packet of a running match. It holds every command that has not been acknowledged, so the
// next packet makes up for a lost one. A player who rejoins acknowledges less than before, and the
// same packet brings it up to date.
//
//     INPUT  round, spectators, ticks run, u32 their hash, lead, ack, first, end, command count,
//            and for each command: ticks since the one before, the command
//
// It holds all of the sender's commands from tick `first` up to `end`; the sender has the other
// side's before `ack`. Those three are signed and count from the ticks run.
#include "internal.h"

enum {
    MAX_INPUT_COMMANDS = 56,   // for a catch-up
    USUAL_INPUT_COMMANDS = 16, // so that one packet cannot take a second past its budget
    MAX_QUEUED_COMMANDS = 1024,

    SOONEST_MS = 20,
    STALLED_EVERY_MS = 33,
    LATEST_MS = 50,
    ENDED_EVERY_MS = 250,

    BYTES_PER_SECOND = 1200,
    BUDGET_SAVED_MS = 50,
    BROADCAST_AFTER_MS = 3000,
    BROADCAST_EVERY_MS = 1000,
};

typedef struct {
    int32_t round;
    int32_t spectators;
    TickHash last;
    int32_t lead;
    Ticks ack, first, end;
    int32_t count;
    TimedCommand commands[MAX_INPUT_COMMANDS];
} Input;

// The opponent is back from a crash and needs more than lockstep ever leaves unacknowledged.
static bool opponent_is_catching_up(const NetSession *session) {
    const Lockstep *lockstep = &session->round.lockstep;
    return session->round.tick - lockstep->acked > 2 * (lockstep->delay + TICKS_PER_SECOND) &&
           peer_silence_ms(&session->self, &session->other) < ENDED_EVERY_MS;
}

static void write_commands(ByteWriter *writer, const NetSession *session) {
    const Round *round = &session->round;
    const Lockstep *lockstep = &round->lockstep;
    const Schedule *own = &lockstep->own;
    const Ticks first = min_i32(lockstep->acked, lockstep->decided);
    const int32_t from = schedule_find(own, first);
    Ticks end = lockstep->decided;
    const int32_t most =
        opponent_is_catching_up(session) ? MAX_INPUT_COMMANDS : USUAL_INPUT_COMMANDS;
    if (from + most < own->count) {
        end = min_i32(end, own->items[from + most].tick);
    }
    const int32_t to = schedule_find(own, end);
    write_signed(writer, first - round->tick);
    write_signed(writer, end - round->tick);
    write_count(writer, to - from);
    Ticks previous = first;
    for (int32_t i = from; i < to; i++) {
        write_count(writer, own->items[i].tick - previous);
        command_write(writer, &own->items[i].command);
        previous = own->items[i].tick;
    }
}

static size_t send_to(NetSession *session, Address to) {
    const Round *round = &session->round;
    const Peer *peer = &session->other;
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, peer, &packet, PACKET_INPUT);
    write_count(writer, round->number);
    write_count(writer, session->status.spectators);
    write_count(writer, round->tick);
    write_u32(writer, round->audit.own[round->tick % HASHES_KEPT].hash);
    write_signed(writer, round->pace.lead);
    write_signed(writer, round->lockstep.received - round->tick);
    write_commands(writer, session);
    return peer_send_to(&session->self, peer, to, &packet);
}

static bool has_opponent(const NetSession *session) {
    const NetStage stage = session->status.stage;
    const bool live = stage == NET_PLAYING || stage == NET_FINISHED || !audit_is_settled(session);
    return live && session_is_player(session) && session->other.present &&
           session->lobby.guest_has_seat;
}

void input_send(NetSession *session) {
    if (!has_opponent(session)) {
        return;
    }
    Lockstep *lockstep = &session->round.lockstep;
    const size_t size = send_to(session, session->other.address);
    lockstep->sent_us = session->self.now_us;
    lockstep->sent_decided = lockstep->decided;
    session->other.unpaid += opponent_is_catching_up(session) ? 0 : size;
}

// Many commands make packets larger, and then fewer are sent, so the rate holds on any link.
static bool is_within_budget(NetSession *session) {
    int64_t *budget_us = &session->round.lockstep.budget_us;
    const int64_t earliest_us = session->self.now_us - ms_to_us(BUDGET_SAVED_MS);
    *budget_us = (*budget_us > earliest_us ? *budget_us : earliest_us) +
                 (int64_t)session->other.unpaid * US_PER_SECOND / BYTES_PER_SECOND;
    session->other.unpaid = 0;
    return session->self.now_us >= *budget_us;
}

static int32_t interval_ms(const NetSession *session) {
    const Round *round = &session->round;
    if (round->lockstep.decided != round->lockstep.sent_decided) {
        return SOONEST_MS;
    }
    if (session->status.stage == NET_FINISHED) {
        return round_needs_opponent(session) ? LATEST_MS : ENDED_EVERY_MS;
    }
    return round->pace.stalled && round->lockstep.heard ? STALLED_EVERY_MS : LATEST_MS;
}

void input_flush(NetSession *session) {
    if (!has_opponent(session)) {
        return;
    }
    Lockstep *lockstep = &session->round.lockstep;
    const Peer *peer = &session->other;
    if (is_within_budget(session) &&
        session_ms_since(session, lockstep->sent_us) >= interval_ms(session)) {
        input_send(session);
    }
    // If both machines have new addresses, neither knows where to send.
    if (peer_silence_ms(&session->self, peer) > BROADCAST_AFTER_MS &&
        round_needs_opponent(session) && !address_is_loopback(peer->address) &&
        endpoint_is_due(&session->self, &lockstep->next_broadcast_us, BROADCAST_EVERY_MS)) {
        session->other.unpaid += send_to(session, (Address){IP_BROADCAST, peer->address.port});
    }
}

static Ticks read_tick_near(ByteReader *reader, Ticks base) {
    const int64_t tick = (int64_t)base + read_signed(reader);
    reader->failed |= tick < 0 || tick >= INT64_C(2) * MAX_MATCH_TICKS;
    return reader->failed ? 0 : (Ticks)tick;
}

static bool read_commands(ByteReader *body, int32_t seat, Input *input) {
    input->count = read_below(body, MAX_INPUT_COMMANDS + 1);
    Ticks tick = input->first;
    for (int32_t i = 0; i < input->count; i++) {
        TimedCommand *item = &input->commands[i];
        tick += read_tick(body);
        item->tick = tick;
        const bool crowded =
            i >= NET_TICK_COMMANDS && input->commands[i - NET_TICK_COMMANDS].tick == tick;
        if (!command_read(body, &item->command) || item->command.seat != seat || crowded ||
            tick >= input->end) {
            return false;
        }
    }
    return true;
}

static bool read_input(ByteReader *body, int32_t seat, Input *input) {
    input->round = read_below(body, INT32_MAX);
    input->spectators = read_below(body, NET_MAX_SPECTATORS + 1);
    input->last.tick = read_tick(body);
    input->last.hash = read_u32(body);
    input->lead = read_signed(body);
    input->ack = read_tick_near(body, input->last.tick);
    input->first = read_tick_near(body, input->last.tick);
    input->end = read_tick_near(body, input->last.tick);
    return read_commands(body, seat, input) && packet_read_whole(body) &&
           input->first <= input->end && input->last.tick <= input->ack;
}

static void take_commands(Lockstep *lockstep, const Input *input) {
    // After a restart here, the other side's first packets start too late.
    if (input->first > lockstep->received || input->end <= lockstep->received ||
        lockstep->theirs.count + input->count > MAX_QUEUED_COMMANDS ||
        !schedule_reserve(&lockstep->theirs, input->count)) {
        return;
    }
    for (int32_t i = 0; i < input->count; i++) {
        if (input->commands[i].tick >= lockstep->received) {
            schedule_add(&lockstep->theirs, input->commands[i].tick, &input->commands[i].command);
        }
    }
    lockstep->received = input->end;
}

void input_receive(NetSession *session, ByteReader *body) {
    Round *round = &session->round;
    Lockstep *lockstep = &round->lockstep;
    Input input;
    if (!has_opponent(session) || !read_input(body, session_other_seat(session), &input) ||
        input.round != round->number) {
        return;
    }
    if (input.ack > lockstep->decided) {
        if (session->self.life > 0) {
            parting_fail(session, NET_UNUSABLE, BYE_LEFT,
                         "The last moments of the match did not reach this machine's disk, so it "
                         "cannot go on. It has no result.");
        }
        return;
    }
    if (!lockstep->heard) {
        lockstep->heard = true;
        const int32_t countdown_ms = lockstep->decided == 0 ? session->countdown_ms : 0;
        lockstep->starts_us = session->self.now_us + ms_to_us(countdown_ms);
    }
    if (!session->self.is_host) {
        session->status.spectators = input.spectators;
    }
    lockstep->acked = input.ack;
    lockstep->their_tick = input.last.tick;
    take_commands(lockstep, &input);
    pace_compare(&round->pace, round->tick - input.last.tick, input.lead);
    audit_note_theirs(session, input.last);
}
