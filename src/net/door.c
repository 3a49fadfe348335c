// The host's answers to strangers. It keeps nothing about one until it has echoed a cookie.
#include "internal.h"
#include "net/browser.h"

enum {
    SEAT_HELD_MS = 3000, // in the lobby, a guest that is silent for longer gives way to a new one
    VERSION_NOTE_EVERY_MS = 5000,
};

static bool seat_is_free(const NetSession *session) {
    return !session->other.present ||
           (!round_needs_opponent(session) &&
            peer_silence_ms(&session->self, &session->other) > SEAT_HELD_MS);
}

static GameState game_state(const NetSession *session) {
    if (session->status.stage == NET_PLAYING) {
        return GAME_PLAYING;
    }
    return seat_is_free(session) ? GAME_OPEN : GAME_FULL;
}

static void answer_probe(NetSession *session, Address from, ByteReader *body) {
    const Discover discover = session->door.discover;
    if (discover == DISCOVER_OFF || (discover == DISCOVER_LOOPBACK && !address_is_loopback(from))) {
        return;
    }
    const NetTerms *terms = &session->status.terms;
    const Versions versions = versions_ours();
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_ANNOUNCE);
    write_u64(writer, read_u64(body));
    write_u32(writer, read_u32(body));
    versions_write(writer, &versions);
    write_u64(writer, endpoint_derive(&session->self, SECRET_GAME_ID, 0, 0));
    write_count(writer, (int32_t)game_state(session));
    write_flag(writer, terms->locked);
    write_flag(writer, terms->spectators_allowed);
    write_text(writer, session->name);
    write_text(writer, terms->mode_id);
    write_text(writer, terms->mode);
    endpoint_send(&session->self, from, &packet, PUBLIC_KEY);
}

static void answer_hello(NetSession *session, Address from, ByteReader *body) {
    const uint64_t nonce = read_u64(body);
    const Versions versions = versions_ours();
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_CHALLENGE);
    write_u64(writer, nonce);
    write_u64(writer, endpoint_cookie(&session->self, SECRET_COOKIE, from, nonce, false));
    versions_write(writer, &versions);
    endpoint_send(&session->self, from, &packet, PUBLIC_KEY);
}

typedef struct {
    Address from;
    uint64_t cookie;
    uint64_t token;
    bool spectator;
    bool has_password;
    uint64_t proof;
    char name[PLAYER_NAME_SIZE];
} Applicant;

static bool has_departed(const Door *door, uint64_t token) {
    for (int32_t i = 0; i < DEPARTED_KEPT; i++) {
        if (door->departed[i] == token) {
            return true;
        }
    }
    return false;
}

static bool is_admitted(const NetSession *session, uint64_t token) {
    bool admitted = session->other.present && session->other.token == token;
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        admitted |= session->spectators[i].present && session->spectators[i].token == token;
    }
    return admitted;
}

static Verdict admit_spectator(NetSession *session, const Applicant *applicant) {
    if (!session->status.terms.spectators_allowed) {
        return VERDICT_NO_SPECTATORS;
    }
    for (int32_t i = 0; i < NET_MAX_SPECTATORS; i++) {
        if (!session->spectators[i].present) {
            session->spectators[i] = peer_new(&session->self, applicant->token, applicant->from);
            session->status.spectators++;
            return VERDICT_WELCOME;
        }
    }
    return VERDICT_GALLERY_FULL;
}

static Verdict admit_guest(NetSession *session, const Applicant *applicant) {
    if (!seat_is_free(session)) {
        return VERDICT_SEAT_TAKEN;
    }
    if (session->other.present) {
        door_forget(session, &session->other, false);
    }
    session->other = peer_new(&session->self, applicant->token, applicant->from);
    lobby_guest_changed(session, applicant->name[0] != '\0' ? applicant->name : "Player");
    return VERDICT_WELCOME;
}

static Verdict judge(NetSession *session, const Applicant *applicant) {
    if (is_admitted(session, applicant->token)) {
        return VERDICT_WELCOME;
    }
    if (has_departed(&session->door, applicant->token)) {
        return VERDICT_REMOVED;
    }
    if (session->password.set && !applicant->has_password) {
        return VERDICT_NEEDS_PASSWORD;
    }
    if (session->password.set &&
        applicant->proof != password_proof(&session->password, applicant->cookie)) {
        return VERDICT_WRONG_PASSWORD;
    }
    return applicant->spectator ? admit_spectator(session, applicant)
                                : admit_guest(session, applicant);
}

static void note_wrong_version(NetSession *session, const Versions *versions) {
    if (session_in_lobby(session) &&
        endpoint_is_due(&session->self, &session->door.next_version_note_us,
                        VERSION_NOTE_EVERY_MS)) {
        Error message;
        versions_explain("A visitor", versions, &message);
        chat_note(session, "%s", message.message);
    }
}

static void answer_join(NetSession *session, Address from, ByteReader *body) {
    const Endpoint *self = &session->self;
    Applicant applicant = {.from = from};
    const uint64_t nonce = read_u64(body);
    applicant.cookie = read_u64(body);
    const Versions versions = versions_read(body);
    if (body->failed ||
        (applicant.cookie != endpoint_cookie(self, SECRET_COOKIE, from, nonce, false) &&
         applicant.cookie != endpoint_cookie(self, SECRET_COOKIE, from, nonce, true))) {
        return;
    }
    if (!versions_match_ours(&versions)) {
        note_wrong_version(session, &versions);
        return;
    }
    applicant.spectator = read_flag(body);
    applicant.has_password = read_flag(body);
    applicant.proof = read_u64(body);
    read_text(body, applicant.name, sizeof applicant.name);
    if (!packet_read_whole(body)) {
        return;
    }
    // The same request always gets the same token, so a lost verdict can be asked for again.
    applicant.token = endpoint_derive(self, SECRET_TOKEN, nonce, applicant.spectator ? 1 : 0);
    const Verdict verdict = judge(session, &applicant);
    Packet packet;
    ByteWriter *writer = packet_start(&packet, PACKET_VERDICT);
    write_u64(writer, nonce);
    write_count(writer, (int32_t)verdict);
    write_u64(writer, verdict == VERDICT_WELCOME ? applicant.token : 0);
    endpoint_send(&session->self, from, &packet, PUBLIC_KEY);
}

void door_receive(NetSession *session, PacketKind kind, Address from, size_t size,
                  ByteReader *body) {
    if (from.ip == IP_BROADCAST || from.port == 0) {
        return;
    }
    if (kind == PACKET_PROBE && size >= PROBE_SIZE) {
        answer_probe(session, from, body);
    } else if (kind == PACKET_HELLO && size >= HELLO_SIZE) {
        answer_hello(session, from, body);
    } else if (kind == PACKET_JOIN) {
        answer_join(session, from, body);
    }
}

void door_forget(NetSession *session, Peer *peer, bool for_good) {
    if (for_good) {
        session->door.departed[session->door.departed_count++ % DEPARTED_KEPT] = peer->token;
    }
    *peer = (Peer){0};
    if (peer == &session->other) {
        journal_end(session);
        lobby_guest_changed(session, NULL);
    } else {
        session->status.spectators--;
    }
}
