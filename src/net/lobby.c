// What the players choose between matches. lobby_sync.c carries it across.
#include <string.h>

#include "base/utf8.h"
#include "internal.h"

enum {
    // Beyond the one-way trip, room for a frame and two lost packets.
    DELAY_MARGIN_MS = 100,
    LEAST_CHOSEN_DELAY = 4,
};

static uint32_t card_id_hash(const char *id, size_t length) {
    return (uint32_t)siphash(PUBLIC_KEY, id, length);
}

// False unless the wish is a whole deck of the mode.
static bool resolve_deck(const Lobby *lobby, const DeckWish *wish, int32_t deck[MAX_DECK]) {
    const Rules *rules = lobby->rules;
    const Mode *mode = &rules->modes[lobby->mode];
    int32_t found = 0;
    for (int32_t card = 0; card < rules->card_count; card++) {
        const char *id = rules->cards[card].id;
        const uint32_t hash = card_id_hash(id, strlen(id));
        for (int32_t i = 0; i < wish->count && mode_has_card(mode, &rules->cards[card]); i++) {
            if (wish->cards[i] == hash && deck[i] == NONE) {
                deck[i] = card;
                found++;
                break;
            }
        }
    }
    return wish->count == mode->deck_size && found == wish->count;
}

// Returns its size, or 0 when the player must be dealt one.
static int32_t chosen_deck(const Lobby *lobby, int32_t seat, int32_t deck[MAX_DECK]) {
    for (int32_t i = 0; i < MAX_DECK; i++) {
        deck[i] = NONE;
    }
    return resolve_deck(lobby, &lobby->decks[seat], deck) ? lobby->decks[seat].count : 0;
}

void lobby_check_decks(NetSession *session) {
    const Lobby *lobby = &session->lobby;
    for (int32_t seat = 0; seat < SIDE_COUNT && lobby->rules != NULL; seat++) {
        int32_t deck[MAX_DECK];
        session->status.players[seat].deck_replaced = session->status.terms.own_decks &&
                                                      lobby->decks[seat].count > 0 &&
                                                      chosen_deck(lobby, seat, deck) == 0;
    }
}

void lobby_hurry(NetSession *session) {
    session->other.next_lobby_us = 0;
}

void lobby_new_terms(NetSession *session) {
    session->lobby.revision++;
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        session->status.players[seat].ready = false;
    }
    lobby_hurry(session);
}

void lobby_guest_changed(NetSession *session, const char *name) {
    NetStatus *status = &session->status;
    NetPlayer *guest = &status->players[1];
    session->their_bye = BYE_NONE;
    session->lobby.guest_has_wished = false;
    session->lobby.guest_has_seat = false;
    session->lobby.decks[1] = (DeckWish){0};
    chat_reset(session);
    lobby_new_terms(session);
    if (name == NULL) {
        // The name and the score stay for the result screen.
        guest->present = false;
        chat_note(session, "%s left.", guest->name);
        return;
    }
    chat_sign_guest_lines(session);
    *guest = (NetPlayer){.present = true};
    // Two players who never chose a name must still be told apart.
    Error distinct;
    error_set(&distinct, "%s%s", name, strcmp(name, session->name) == 0 ? " 2" : "");
    utf8_copy_clean(guest->name, sizeof guest->name, distinct.message);
    status->players[0].wins = 0;
    status->draws = 0;
    chat_note(session, "%s joined.", guest->name);
}

void net_set_deck(NetSession *session, const char *ids) {
    if (!session_is_player(session)) {
        return;
    }
    DeckWish wish = {0};
    while (ids != NULL && *ids != '\0' && wish.count < MAX_DECK) {
        const size_t length = strcspn(ids, ",");
        wish.cards[wish.count++] = card_id_hash(ids, length);
        ids += length + (ids[length] == ',' ? 1 : 0);
    }
    session->lobby.decks[session->status.seat] = wish;
    lobby_check_decks(session);
    lobby_hurry(session);
}

void net_set_ready(NetSession *session, bool ready) {
    if (session_is_player(session) && session_in_lobby(session)) {
        session->status.players[session->status.seat].ready = ready;
        lobby_hurry(session);
    }
}

void net_set_match(NetSession *session, const Rules *rules, uint64_t rules_hash, int32_t mode,
                   int32_t arena, Ticks delay) {
    if (!session->self.is_host) {
        return;
    }
    session->lobby.rules = rules;
    session->lobby.mode = mode;
    session->lobby.arena = arena;
    NetTerms *terms = &session->status.terms;
    utf8_copy_clean(terms->mode_id, sizeof terms->mode_id, rules->modes[mode].id);
    utf8_copy_clean(terms->mode, sizeof terms->mode, rules->modes[mode].name);
    utf8_copy_clean(terms->arena, sizeof terms->arena, rules->arenas[arena].name);
    terms->own_decks = rules->modes[mode].deal == DEAL_OWN;
    terms->delay_from_ping = delay == NET_DELAY_FROM_PING;
    terms->delay = terms->delay_from_ping ? NET_DEFAULT_DELAY : clamp_i32(delay, 1, NET_MAX_DELAY);
    terms->rules_hash = rules_hash;
    session->status.custom_rules = rules_hash != session->built_in_rules_hash;
    lobby_check_decks(session);
    lobby_new_terms(session);
}

void net_set_password(NetSession *session, const char *password) {
    if (session->self.is_host) {
        session->password = password_from(password);
        session->status.terms.locked = session->password.set;
    }
}

void net_allow_spectators(NetSession *session, bool allowed) {
    if (!session->self.is_host) {
        return;
    }
    session->status.terms.spectators_allowed = allowed;
    for (int32_t i = 0; i < NET_MAX_SPECTATORS && !allowed; i++) {
        if (session->spectators[i].present) {
            parting_dismiss(session, &session->spectators[i], BYE_NO_SPECTATORS);
        }
    }
}

void net_remove_guest(NetSession *session) {
    if (session->self.is_host && session->other.present && session_in_lobby(session)) {
        parting_dismiss(session, &session->other, BYE_REMOVED);
    }
}

void lobby_update(NetSession *session) {
    NetStatus *status = &session->status;
    if (!session_in_lobby(session)) {
        return;
    }
    if (session->lobby.skip && session_is_player(session)) {
        status->players[status->seat].ready = true;
    }
    const Peer *guest = &session->other;
    if (session->self.is_host && status->terms.delay_from_ping && guest->present &&
        guest->ping_ms != NONE) {
        const int32_t needed_ms = guest->ping_peak_ms / 2 + DELAY_MARGIN_MS;
        status->terms.delay =
            clamp_i32(needed_ms * TICKS_PER_SECOND / 1000 + 1, LEAST_CHOSEN_DELAY, NET_MAX_DELAY);
    }
}

bool net_wants_deal(const NetSession *session, NetDeal *deal) {
    const NetStatus *status = &session->status;
    const Lobby *lobby = &session->lobby;
    const bool agreed = status->players[0].ready && (status->players[1].ready || lobby->skip);
    if (!agreed || lobby->rules == NULL || !lobby->guest_has_wished || !session_in_lobby(session) ||
        round_needs_opponent(session) ||
        (status->terms.delay_from_ping && session->other.ping_ms == NONE)) {
        return false;
    }
    *deal = (NetDeal){.rules = lobby->rules,
                      .mode = lobby->mode,
                      .arena = lobby->arena,
                      .delay = status->terms.delay};
    for (int32_t seat = 0; seat < SIDE_COUNT && status->terms.own_decks; seat++) {
        deal->deck_sizes[seat] = chosen_deck(lobby, seat, deal->decks[seat]);
    }
    return true;
}
