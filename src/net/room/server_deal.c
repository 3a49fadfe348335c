// Deals a room's next match once every seat is taken and everyone is ready.
#include <string.h>

#include "content/deck.h"
#include "server.h"

int32_t deal_deck_of(const RoomServer *room, const Chair *chair, int32_t deck[MAX_DECK]) {
    const Rules *rules = &room->rules;
    const HashedDeck *choice = &chair->member->choices.persons[chair->person].deck;
    Deck found = {.count = choice->count};
    for (int32_t i = 0; i < MAX_DECK; i++) {
        found.cards[i] = NONE;
    }
    int32_t known = 0;
    for (int32_t card = 0; card < rules->card_count; card++) {
        const uint32_t hash = card_id_hash(rules->cards[card].id, strlen(rules->cards[card].id));
        for (int32_t i = 0; i < choice->count; i++) {
            if (choice->cards[i] == hash && found.cards[i] == NONE) {
                found.cards[i] = card;
                known++;
            }
        }
    }
    if (known < found.count || !deck_check(rules, room->mode, &found, NULL)) {
        return 0;
    }
    memcpy(deck, found.cards, sizeof found.cards);
    return found.count;
}

static bool can_start(const RoomServer *room, const Member *member) {
    const bool is_there = member->connection != NULL && member->briefing.has_choices &&
                          member_silence_ms(room, member) < SILENT_MS &&
                          !member_is_at_table(member);
    return is_there && (room->quick_start || member_is_ready(room, member)) &&
           (!room->settings.delay_from_ping || connection_ping_ms(member->connection) != NONE);
}

static bool is_ready(const RoomServer *room) {
    const int32_t seats = room->settings.seat_count;
    int32_t people = 0;
    for (int32_t seat = 0; seat < seats; seat++) {
        const Member *member = room->chairs[seat].member;
        if (member != NULL && !can_start(room, member)) {
            return false;
        }
        people += member != NULL ? 1 : 0;
    }
    const bool enough = room->quick_start && room->players > 0 && people >= room->players;
    return people > 0 && (enough || chairs_empty(room) == 0);
}

static void describe_seat(const RoomServer *room, int32_t seat, DealRequest *request,
                          LogHeader *header, TableTerms *terms) {
    const Chair *chair = &room->chairs[seat];
    if (chair->member == NULL) {
        header->players[seat] = match_bot_player(chair->level);
        return;
    }
    const Choices *choices = &chair->member->choices;
    header->players[seat] = log_player(PLAYER_PEER, chair->member->names[chair->person], NULL);
    if (room->settings.own_decks) {
        request->decks[seat].count = deal_deck_of(room, chair, request->decks[seat].cards);
    }
    terms->countdown_ms = max_i32(terms->countdown_ms, choices->countdown_ms);
    if (choices->tick_limit > 0 &&
        (terms->tick_limit == 0 || choices->tick_limit < terms->tick_limit)) {
        terms->tick_limit = choices->tick_limit;
    }
}

static TableServer *deal(const RoomServer *room, Error *error) {
    const DealStamp stamp = room->services.stamp(room->services.context, !room->has_played);
    DealRequest request = {
        .mode = room->mode, .arena = room->rules.arenas[room->arena].id, .seed = stamp.seed};
    LogHeader header = {
        .seed = stamp.seed, .date = stamp.date, .delay = room->settings.delay, .network = true};
    TableTerms terms = {
        .number = room->table_count + 1, .wait_ms = room->settings.wait_ms, .stand_in = room->bot};
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        describe_seat(room, seat, &request, &header, &terms);
    }
    Match *match = deck_deal(&room->rules, &request, &header.setup, error)
                       ? match_create(&room->rules, &header, error)
                       : NULL;
    return match != NULL ? table_server_create(match, &terms, &room->time, error) : NULL;
}

void deal_when_ready(RoomServer *room) {
    if (tables_are_playing(room) || !is_ready(room)) {
        return;
    }
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        if (room->chairs[seat].occupant == OCCUPANT_NONE) {
            chairs_seat_bot(room, seat, room->bot);
        }
    }
    settings_follow_pings(room);
    room_revise(room);
    Error error;
    TableServer *table = deal(room, &error);
    if (table != NULL) {
        tables_open(room, table);
    } else {
        room->quick_start = false;
        chat_note(room, "The match cannot start: %s.", error.message);
    }
}
