// Every way in which a session or one of its peers ends.
//
//     BYE  reason
#include <stdarg.h>
#include <stdio.h>

#include "internal.h"

enum {
    BYE_COPIES = 3,
    REMIND_EVERY_MS = 250,
    SPECTATOR_TIMEOUT_MS = 10000,
};

static void send_bye(NetSession *session, const Peer *peer, Bye bye, int32_t copies) {
    for (int32_t i = 0; i < copies && peer->present && bye != BYE_NONE; i++) {
        Packet packet;
        write_count(peer_start_packet(&session->self, peer, &packet, PACKET_BYE), (int32_t)bye);
        peer_send_to(&session->self, peer, peer->address, &packet);
    }
}

// After a desync the opponent still needs our hashes, and learns of it from them.
static Bye bye_for(const NetSession *session, const Peer *peer) {
    const bool auditing = peer == &session->other && !audit_is_settled(session);
    return auditing && session->own_bye == BYE_DESYNC ? BYE_NONE : session->own_bye;
}

void parting_fail(NetSession *session, NetFailure failure, Bye bye, const char *format, ...) {
    NetStatus *status = &session->status;
    if (status->stage == NET_FAILED) {
        return;
    }
    char text[sizeof status->message.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error_set(&status->message, "%s", text);
    status->stage = NET_FAILED;
    status->failure = failure;
    session->own_bye = bye;
    if (bye != BYE_AWAY) {
        journal_end(session);
    }
    send_bye(session, &session->other, bye_for(session, &session->other), BYE_COPIES);
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        send_bye(session, &session->spectators[i], bye, BYE_COPIES);
    }
}

void net_fail(NetSession *session, NetFailure failure, const char *message) {
    parting_fail(session, failure, BYE_LEFT, "%s", message);
}

void net_leave(NetSession *session, bool may_return) {
    Bye bye = BYE_LEFT;
    if (may_return && session->status.can_rejoin) {
        bye = BYE_AWAY;
    } else if (session->status.match_ended && !session->round.over && session_is_player(session)) {
        bye = BYE_STOPPED;
    }
    input_send(session);
    parting_fail(session, NET_PEER_LEFT, bye, "You left the game.");
}

void parting_remind(NetSession *session, const Peer *peer) {
    if (endpoint_is_due(&session->self, &session->next_bye_us, REMIND_EVERY_MS)) {
        send_bye(session, peer, bye_for(session, peer), 1);
    }
}

void parting_dismiss(NetSession *session, Peer *peer, Bye bye) {
    send_bye(session, peer, bye, BYE_COPIES);
    door_forget(session, peer, bye == BYE_REMOVED);
}

void parting_receive(NetSession *session, Peer *peer, ByteReader *body) {
    const Bye bye = (Bye)read_below(body, BYE_DESYNC + 1);
    if (!packet_read_whole(body) || bye == BYE_NONE) {
        return;
    }
    if (peer == &session->other) {
        session->their_bye = bye;
    } else {
        door_forget(session, peer, true);
    }
}

void parting_act_on_bye(NetSession *session) {
    const Bye bye = session->their_bye;
    const bool playing = session->status.stage == NET_PLAYING;
    const char *name = session_other_name(session);
    if (bye == BYE_NONE || (bye == BYE_AWAY && playing)) {
        return;
    }
    if (bye == BYE_STOPPED && playing) {
        round_finish(session, RESULT_NONE);
    } else if (session->self.is_host && !playing) {
        door_forget(session, &session->other, true);
    } else if (bye == BYE_REMOVED) {
        parting_fail(session, NET_REMOVED, BYE_NONE, "The host removed you from the game.");
    } else if (bye == BYE_NO_SPECTATORS) {
        parting_fail(session, NET_NO_SPECTATORS, BYE_NONE, "The host has turned spectators off.");
    } else if (bye == BYE_TIMED_OUT) {
        parting_fail(session, NET_TIMED_OUT, bye,
                     "%s stopped waiting after two minutes. The match has no result.", name);
    } else if (bye == BYE_DESYNC) {
        parting_fail(session, NET_DESYNC, bye,
                     "The players' games went out of step. The match has no result.");
    } else if (playing) {
        parting_fail(session, NET_PEER_LEFT, BYE_LEFT, "%s left, so the match has no result.",
                     session_is_player(session) ? name : "A player");
    } else {
        parting_fail(session, NET_PEER_LEFT, BYE_NONE, "The host closed the game.");
    }
}

static void drop_silent_spectators(NetSession *session) {
    if (!session->self.is_host || session->status.spectators == 0) {
        return;
    }
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        Peer *peer = &session->spectators[i];
        if (peer->present && peer_silence_ms(&session->self, peer) > SPECTATOR_TIMEOUT_MS) {
            door_forget(session, peer, false);
        }
    }
}

static void check_patience(NetSession *session) {
    const NetStage stage = session->status.stage;
    const bool in_match = stage == NET_PLAYING || stage == NET_LOADING;
    int32_t waited_ms = peer_silence_ms(&session->self, &session->other);
    if (stage == NET_PLAYING && session_is_player(session)) {
        waited_ms = max_i32(waited_ms, us_to_ms(session->round.pace.stall_us));
    }
    if (waited_ms <= (in_match || round_needs_opponent(session) ? NET_WAIT_MS : LOBBY_TIMEOUT_MS)) {
        return;
    }
    if (in_match) {
        parting_fail(session, NET_TIMED_OUT, BYE_TIMED_OUT,
                     "%s did not come back within two minutes. The match has no result.",
                     session_other_name(session));
    } else if (session->self.is_host) {
        door_forget(session, &session->other, false);
    } else {
        parting_fail(session, NET_TIMED_OUT, BYE_LEFT, "The host no longer answers.");
    }
}

void parting_update(NetSession *session) {
    drop_silent_spectators(session);
    Peer *other = &session->other;
    if (session->their_bye == BYE_AWAY && other->newest > other->newest_of[PACKET_BYE]) {
        session->their_bye = BYE_NONE;
    }
    // In a match, the ticks that have arrived are played first.
    if (session->status.stage != NET_PLAYING) {
        parting_act_on_bye(session);
    }
    if (other->present) {
        check_patience(session);
    }
}

bool net_is_settled(const NetSession *session) {
    const NetStage stage = session->status.stage;
    if (audit_found_desync(session)) {
        return stage == NET_FAILED && audit_is_settled(session);
    }
    if (stage != NET_FINISHED) {
        return stage != NET_PLAYING && stage != NET_LOADING;
    }
    bool settled = !round_needs_opponent(session);
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        settled &= !session->spectators[i].present || session->spectators[i].has_whole_log;
    }
    return settled || session_ms_since(session, session->round.ended_us) >= LINGER_MS;
}
