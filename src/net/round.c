// One match from its first tick to its last, for a player or a spectator.
#include "base/utf8.h"
#include "internal.h"

void round_free(Round *round) {
    schedule_free(&round->lockstep.own);
    schedule_free(&round->lockstep.theirs);
}

static bool is_network_match(const LogHeader *header) {
    return header->network && !header->setup.cheats && header->setup.seat_count == SIDE_COUNT &&
           header->delay >= 1 && header->delay <= NET_MAX_DELAY &&
           header->players[0].kind == PLAYER_PEER && header->players[1].kind == PLAYER_PEER;
}

static void open_round(NetSession *session) {
    const bool is_host = session->self.is_host;
    const int32_t number = is_host ? session->round.number + 1 : session->download.round;
    session->other.unpaid = 0;
    round_free(&session->round);
    session->round = (Round){.number = number};
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        session->spectators[i].has_whole_log = false;
    }
    if (is_host) {
        lobby_new_terms(session);
    }
}

static void seat_players(NetSession *session, const LogHeader *header) {
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        NetPlayer *player = &session->status.players[seat];
        player->present = true;
        player->ready = false;
        utf8_copy_clean(player->name, sizeof player->name, header->players[seat].name);
    }
    if (session->restored) {
        utf8_copy_clean(session->name, sizeof session->name,
                        header->players[session->status.seat].name);
    }
    session->lobby.skip = false;
    session->lobby.guest_has_seat = true;
}

static void check_for_end(NetSession *session, const SimState *state) {
    session->round.over = state->phase == PHASE_OVER;
    if (session->round.over || (session->tick_limit > 0 && state->tick >= session->tick_limit)) {
        round_finish(session, state->result);
    }
}

static void begin_playing(NetSession *session, const LogHeader *header, const SimState *state,
                          const char *note) {
    Lockstep *lockstep = &session->round.lockstep;
    lockstep->delay = header->delay;
    lockstep->received = state->tick;
    lockstep->acked = state->tick;
    audit_note_own(session, state);
    if (!session->restored) {
        journal_start(session, note);
    }
    transfer_free(&session->download);
}

void net_begin(NetSession *session, const LogHeader *header, const MatchLog *log,
               const SimState *state, const char *note) {
    NetStatus *status = &session->status;
    if (!session->restored) {
        open_round(session);
    }
    Round *round = &session->round;
    round->log = log;
    round->header_hash = siphash(PUBLIC_KEY, log->bytes, log->header_size);
    round->tick = state->tick;
    audit_start(&round->audit);
    seat_players(session, header);
    status->round++;
    status->stage = NET_PLAYING;
    status->match_ended = false;
    status->terms.delay = header->delay;
    if (!is_network_match(header)) {
        parting_fail(session, NET_UNUSABLE, BYE_LEFT,
                     "The host's match has cheats or seats that network play does not allow.");
        return;
    }
    if (session_is_player(session)) {
        begin_playing(session, header, state, note);
    } else {
        round->reader = log_reader_start(log->header_size);
        spectate_note_progress(session);
    }
    session->restored = false;
    check_for_end(session, state);
}

void round_finish(NetSession *session, Result result) {
    NetStatus *status = &session->status;
    if (status->stage != NET_PLAYING || audit_found_desync(session)) {
        return;
    }
    status->stage = NET_FINISHED;
    status->match_ended = true;
    session->round.ended_us = session->self.now_us;
    if (session_is_player(session)) {
        status->players[0].wins += result == RESULT_BLUE ? 1 : 0;
        status->players[1].wins += result == RESULT_RED ? 1 : 0;
        status->draws += result == RESULT_DRAW ? 1 : 0;
    }
}

bool round_needs_opponent(const NetSession *session) {
    const NetStage stage = session->status.stage;
    if (!session_is_player(session) || !session->other.present) {
        return false;
    }
    const Round *round = &session->round;
    return stage == NET_PLAYING || stage == NET_LOADING ||
           (stage == NET_FINISHED && session->lobby.guest_has_seat &&
            round->lockstep.their_tick < round->tick);
}

void round_update(NetSession *session, int64_t elapsed_us) {
    Round *round = &session->round;
    if (session->status.stage != NET_PLAYING) {
        return;
    }
    if (round->pace.stalled && round->tick > 0) {
        round->stalled_us += elapsed_us;
    }
    pace_advance(&round->pace, elapsed_us,
                 session_is_player(session) ? pace_speed(&round->pace) : spectate_speed(session));
}

bool net_next_tick(NetSession *session, CommandList *commands) {
    if (session->status.stage != NET_PLAYING) {
        return false;
    }
    commands->count = 0;
    const bool taken = session_is_player(session) ? lockstep_take(session, commands)
                                                  : spectate_take(session, commands);
    if (taken) {
        pace_take_tick(&session->round.pace);
        // From here on a new command is one that answers this tick.
        session->round.tick++;
        lockstep_decide(session);
    } else if (session->round.pace.stalled && !audit_found_desync(session)) {
        parting_act_on_bye(session);
    }
    return taken;
}

void net_tick_done(NetSession *session, const SimState *state) {
    if (session_is_player(session)) {
        audit_note_own(session, state);
    } else {
        spectate_check(session, state);
    }
    check_for_end(session, state);
}

int32_t net_tick_fraction(const NetSession *session) {
    return session->status.stage == NET_PLAYING ? pace_fraction(&session->round.pace) : 1000;
}
