// A spectator plays the host's log, a little behind so that it runs smoothly between fetches.
#include "internal.h"

enum {
    LEAST_BACKLOG = 4,
    MOST_BACKLOG = 12,
};

void spectate_note_progress(NetSession *session) {
    Round *round = &session->round;
    const Download *download = &session->download;
    log_reader_promise(&round->reader, download->promised);
    round->known = log_reader_known(&round->reader, download->bytes, download->size);
}

static Ticks backlog(const NetSession *session) {
    return session->round.known - session->round.tick;
}

Percent spectate_speed(const NetSession *session) {
    if (backlog(session) > MOST_BACKLOG) {
        return WHOLE + MAX_SLOWING;
    }
    const bool running_dry = backlog(session) < LEAST_BACKLOG && !session->download.complete;
    return running_dry ? WHOLE - MAX_SLOWING : WHOLE;
}

Ticks spectate_behind(const NetSession *session) {
    return backlog(session) - 2 * MOST_BACKLOG;
}

bool spectate_take(NetSession *session, CommandList *commands) {
    Round *round = &session->round;
    const Download *download = &session->download;
    if (!pace_is_due(&round->pace, spectate_behind(session))) {
        return false;
    }
    Error error;
    const LogRead read =
        log_read_tick(&round->reader, download->bytes, download->size, &round->fed, &error);
    if (read == LOG_READ_TICK) {
        *commands = round->fed.commands;
    } else if (read == LOG_READ_DAMAGED) {
        parting_fail(session, NET_UNUSABLE, BYE_LEFT, "The host's log cannot be read: %s.",
                     error.message);
    } else if (download->complete) {
        round_finish(session, RESULT_NONE);
    } else {
        pace_stall(&round->pace);
    }
    return read == LOG_READ_TICK;
}

void spectate_check(NetSession *session, const SimState *state) {
    if (!log_check_tick(&session->round.fed, state, NULL)) {
        session->status.bad_tick = state->tick;
        parting_fail(session, NET_DESYNC, BYE_LEFT,
                     "This game went out of step with the host's by tick %d.", state->tick);
    }
}
