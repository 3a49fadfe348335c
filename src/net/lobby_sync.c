// The lobby crosses as whole states, again and again, so a lost packet needs no repair.
//
//     LOBBY  u32 revision, round, has a seat in it, terms, two players, draws, spectators, chat
//     WISH   u32 revision, ready, card count, u32 for each card, chat
#include <string.h>

#include "internal.h"

enum {
    LOBBY_EVERY_MS = 250,
    MAX_SCORE = 1000000,
};

static void write_terms(ByteWriter *writer, const NetTerms *terms) {
    write_text(writer, terms->mode_id);
    write_text(writer, terms->mode);
    write_text(writer, terms->arena);
    write_flag(writer, terms->own_decks);
    write_flag(writer, terms->delay_from_ping);
    write_count(writer, terms->delay);
    write_flag(writer, terms->locked);
    write_flag(writer, terms->spectators_allowed);
    write_u64(writer, terms->rules_hash);
}

static NetTerms read_terms(ByteReader *reader) {
    NetTerms terms = {0};
    read_text(reader, terms.mode_id, sizeof terms.mode_id);
    read_text(reader, terms.mode, sizeof terms.mode);
    read_text(reader, terms.arena, sizeof terms.arena);
    terms.own_decks = read_flag(reader);
    terms.delay_from_ping = read_flag(reader);
    terms.delay = read_below(reader, NET_MAX_DELAY + 1);
    terms.locked = read_flag(reader);
    terms.spectators_allowed = read_flag(reader);
    terms.rules_hash = read_u64(reader);
    return terms;
}

static void write_player(ByteWriter *writer, const NetPlayer *player) {
    write_flag(writer, player->present);
    write_flag(writer, player->ready);
    write_flag(writer, player->deck_replaced);
    write_text(writer, player->name);
    write_count(writer, player->wins);
}

static NetPlayer read_player(ByteReader *reader) {
    NetPlayer player = {0};
    player.present = read_flag(reader);
    player.ready = read_flag(reader);
    player.deck_replaced = read_flag(reader);
    read_text(reader, player.name, sizeof player.name);
    player.wins = read_below(reader, MAX_SCORE);
    return player;
}

static void send_lobby(NetSession *session, Peer *peer) {
    if (!peer->present || !endpoint_is_due(&session->self, &peer->next_lobby_us, LOBBY_EVERY_MS)) {
        return;
    }
    const NetStatus *status = &session->status;
    const bool to_guest = peer == &session->other;
    const ChatPart chat = to_guest ? chat_outgoing(session) : (ChatPart){0};
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, peer, &packet, PACKET_LOBBY);
    write_u32(writer, session->lobby.revision);
    write_count(writer, session->round.number);
    write_flag(writer, to_guest && session->lobby.guest_has_seat);
    write_terms(writer, &status->terms);
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        write_player(writer, &status->players[seat]);
    }
    write_count(writer, status->draws);
    write_count(writer, status->spectators);
    chat_write(writer, &chat);
    peer_send(&session->self, peer, &packet);
}

static void take_players(NetSession *session, const NetPlayer players[SIDE_COUNT], int32_t draws) {
    NetStatus *status = &session->status;
    if (session_is_player(session)) {
        // A player counts the score itself, and knows best whether it is ready.
        const int32_t host_wins = status->players[0].wins;
        status->players[0] = players[0];
        status->players[0].wins = host_wins;
        status->players[1].deck_replaced = players[1].deck_replaced;
        memcpy(status->players[1].name, players[1].name, PLAYER_NAME_SIZE);
    } else {
        memcpy(status->players, players, sizeof status->players);
        status->draws = draws;
    }
}

void lobby_receive(NetSession *session, ByteReader *body) {
    const uint32_t revision = read_u32(body);
    const int32_t round = read_below(body, MAX_SCORE);
    const bool has_seat = read_flag(body);
    const NetTerms terms = read_terms(body);
    NetPlayer players[SIDE_COUNT];
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        players[seat] = read_player(body);
    }
    const int32_t draws = read_below(body, MAX_SCORE);
    const int32_t spectators = read_below(body, NET_MAX_SPECTATORS + 1);
    const ChatPart chat = chat_read(body);
    if (!packet_read_whole(body)) {
        return;
    }
    NetStatus *status = &session->status;
    if (revision != session->lobby.revision) {
        status->players[1].ready &= session->lobby.revision == 0;
        session->lobby.revision = revision;
        lobby_hurry(session);
    }
    status->stage = status->stage == NET_CONNECTING ? NET_LOBBY : status->stage;
    status->terms = terms;
    status->custom_rules = terms.rules_hash != session->built_in_rules_hash;
    status->spectators = spectators;
    take_players(session, players, draws);
    chat_receive(session, &chat);
    const bool is_new = round > max_i32(session->round.number, session->download.round);
    if (is_new && (!session_is_player(session) || (has_seat && status->stage != NET_PLAYING))) {
        transfer_start(session, round);
    }
}

// A spectator's wish only says that it is still there.
static void send_wish(NetSession *session) {
    Peer *host = &session->other;
    if (!host->present || !endpoint_is_due(&session->self, &host->next_lobby_us, LOBBY_EVERY_MS)) {
        return;
    }
    const DeckWish *deck = &session->lobby.decks[1];
    const ChatPart chat = chat_outgoing(session);
    Packet packet;
    ByteWriter *writer = peer_start_packet(&session->self, host, &packet, PACKET_WISH);
    write_u32(writer, session->lobby.revision);
    write_flag(writer, session->status.players[1].ready);
    write_count(writer, deck->count);
    for (int32_t i = 0; i < deck->count; i++) {
        write_u32(writer, deck->cards[i]);
    }
    chat_write(writer, &chat);
    peer_send(&session->self, host, &packet);
}

void lobby_receive_wish(NetSession *session, ByteReader *body) {
    const uint32_t revision = read_u32(body);
    const bool ready = read_flag(body);
    DeckWish deck = {.count = read_below(body, MAX_DECK + 1)};
    for (int32_t i = 0; i < deck.count; i++) {
        deck.cards[i] = read_u32(body);
    }
    const ChatPart chat = chat_read(body);
    if (!packet_read_whole(body) || !session_in_lobby(session)) {
        return;
    }
    Lobby *lobby = &session->lobby;
    lobby->guest_has_wished = true;
    session->status.players[1].ready = ready && revision == lobby->revision;
    if (memcmp(&deck, &lobby->decks[1], sizeof deck) != 0) {
        lobby->decks[1] = deck;
        lobby_check_decks(session);
    }
    chat_receive(session, &chat);
}

void lobby_flush(NetSession *session) {
    const NetStage stage = session->status.stage;
    if (!session->self.is_host) {
        if (stage != NET_PLAYING && stage != NET_LOADING) {
            send_wish(session);
        }
        return;
    }
    // The guest learns of a new match from the lobby.
    if (stage != NET_PLAYING || !session->round.lockstep.heard) {
        send_lobby(session, &session->other);
    }
    for (int32_t i = 0; i < NET_MAX_SPECTATORS && session->status.spectators > 0; i++) {
        send_lobby(session, &session->spectators[i]);
    }
}
