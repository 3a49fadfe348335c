// A session's life, and the way from a datagram to the part that reads it.
#include <stdlib.h>

#include "base/utf8.h"
#include "internal.h"

NetSession *net_create(const NetConfig *config, const NetIo *io, int64_t now_us) {
    NetSession *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }
    const bool is_host = config->role == NET_HOST;
    session->self = (Endpoint){
        .io = *io,
        .secret = {config->secret[0], config->secret[1]},
        .is_host = is_host,
        .now_us = now_us,
    };
    const bool named = config->name != NULL && config->name[0] != '\0';
    utf8_copy_clean(session->name, sizeof session->name, named ? config->name : "Player");
    session->password = password_from(config->password);
    session->countdown_ms = config->countdown_ms;
    session->tick_limit = config->tick_limit;
    session->built_in_rules_hash = config->built_in_rules_hash;
    session->own_rules = config->rules;
    session->door.discover = config->discover;
    session->lobby.skip = config->skip_lobby;
    chat_reset(session);

    NetStatus *status = &session->status;
    status->role = config->role;
    status->stage = is_host ? NET_LOBBY : NET_CONNECTING;
    status->seat = session_is_player(session) ? 1 - session_other_seat(session) : NONE;
    status->terms.locked = session->password.set;
    status->terms.spectators_allowed = true;
    status->ping_ms = NONE;
    status->bad_tick = NONE;
    if (session_is_player(session)) {
        NetPlayer *player = &status->players[status->seat];
        player->present = true;
        utf8_copy_clean(player->name, sizeof player->name, session->name);
    }
    return session;
}

void net_destroy(NetSession *session) {
    if (session != NULL) {
        round_free(&session->round);
        transfer_free(&session->download);
        free(session);
    }
}

const NetStatus *net_status(const NetSession *session) {
    return &session->status;
}

static void receive_from_opponent(NetSession *session, PacketKind kind, ByteReader *body) {
    if (kind == PACKET_INPUT) {
        input_receive(session, body);
    } else if (kind == PACKET_DESYNC) {
        audit_receive(session, body);
    } else if (kind == PACKET_WISH && session->self.is_host) {
        lobby_receive_wish(session, body);
    }
}

static void dispatch(NetSession *session, Peer *peer, PacketKind kind, ByteReader *body) {
    const bool is_host = session->self.is_host;
    if (kind == PACKET_BYE) {
        parting_receive(session, peer, body);
    } else if (session->status.stage == NET_FAILED && kind != PACKET_DESYNC) {
        parting_remind(session, peer);
    } else if (kind == PACKET_FETCH && is_host) {
        transfer_receive_fetch(session, peer, body);
    } else if (kind == PACKET_CHUNK && !is_host) {
        transfer_receive_chunk(session, body);
    } else if (kind == PACKET_LOBBY && !is_host) {
        lobby_receive(session, body);
    } else if (peer == &session->other && session_is_player(session)) {
        receive_from_opponent(session, kind, body);
    }
}

// False if the datagram is not this peer's.
static bool receive_from(NetSession *session, Peer *peer, Address from, const uint8_t *bytes,
                         size_t size) {
    ByteReader body;
    const Arrival arrival = peer_receive(&session->self, peer, from, bytes, size, &body);
    if (arrival == ARRIVAL_FRESH) {
        dispatch(session, peer, bytes[0], &body);
    }
    return arrival != ARRIVAL_FOREIGN;
}

static void receive_from_stranger(NetSession *session, Address from, const uint8_t *bytes,
                                  size_t size) {
    ByteReader body;
    if (session->status.stage == NET_FAILED || !packet_open(bytes, size, PUBLIC_KEY, &body)) {
        return;
    }
    if (session->self.is_host) {
        door_receive(session, bytes[0], from, size, &body);
    } else {
        knock_receive(session, bytes[0], &body);
    }
}

static void set_time(NetSession *session, int64_t now_us) {
    if (now_us > session->self.now_us) {
        const int64_t elapsed_us = now_us - session->self.now_us;
        session->self.now_us = now_us;
        round_update(session, elapsed_us);
    }
}

void net_receive(NetSession *session, Address from, const uint8_t *bytes, size_t size,
                 int64_t now_us) {
    set_time(session, now_us);
    if (size == 0 || bytes[0] >= PACKET_KIND_LIMIT) {
        return;
    }
    if (bytes[0] <= PACKET_VERDICT) {
        receive_from_stranger(session, from, bytes, size);
        return;
    }
    bool claimed = receive_from(session, &session->other, from, bytes, size);
    for (int32_t i = 0; i < NET_MAX_SPECTATORS && !claimed; i++) {
        claimed = receive_from(session, &session->spectators[i], from, bytes, size);
    }
}

void net_update(NetSession *session, int64_t now_us) {
    set_time(session, now_us);
    if (session->status.stage == NET_FAILED) {
        return;
    }
    knock_update(session);
    lobby_update(session);
    parting_update(session);
    journal_follow_address(session);
    lockstep_decide(session);
}

static int32_t waiting_ms(const NetSession *session) {
    const NetStage stage = session->status.stage;
    if (!session->other.present || stage == NET_FAILED) {
        return 0;
    }
    // A stall counts too: when only one direction is cut, this side still hears the other.
    const bool in_battle = stage == NET_PLAYING && session->round.tick > 0;
    const int32_t stall_ms = in_battle ? us_to_ms(session->round.pace.stall_us) : 0;
    const int32_t longest = max_i32(stall_ms, peer_silence_ms(&session->self, &session->other));
    return longest >= NET_NOTICE_MS ? longest : 0;
}

static void refresh_status(NetSession *session) {
    NetStatus *status = &session->status;
    const Lockstep *lockstep = &session->round.lockstep;
    const bool playing = status->stage == NET_PLAYING;
    status->ping_ms = session->other.present ? session->other.ping_ms : NONE;
    status->waiting_ms = waiting_ms(session);
    status->stalled_ms = us_to_ms(session->round.stalled_us);
    status->bytes_sent = session->self.bytes_sent;
    status->peer_away = session->their_bye == BYE_AWAY;
    status->countdown_ms = 0;
    if (playing && session_is_player(session) && lockstep->decided == 0) {
        status->countdown_ms =
            lockstep->heard ? max_i32(us_to_ms(lockstep->starts_us - session->self.now_us), 0)
                            : session->countdown_ms;
    }
    status->catching_up =
        playing && (session_is_player(session) ? lockstep_is_catching_up(session)
                                               : spectate_behind(session) > TICKS_PER_SECOND);
}

void net_flush(NetSession *session) {
    if (session->status.stage == NET_FINISHED && !round_needs_opponent(session)) {
        journal_end(session);
    }
    audit_flush(session);
    input_flush(session);
    if (session->status.stage != NET_FAILED) {
        lobby_flush(session);
        transfer_flush(session);
    }
    refresh_status(session);
}
