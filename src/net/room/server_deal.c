// Deals a table's next match once every seat is taken and everyone is ready.
#include <string.h>

#include "server.h"

enum {
    BUSY_NOTE_EVERY_MS = 60000,
    BOTS_PAUSE_MS = 5000, // between their matches, so that a watcher sees the result
};

Deck deal_deck_of(const RoomServer *room, const Chair *chair) {
    if (chair->occupant != OCCUPANT_PERSON || !room->settings.own_decks) {
        return (Deck){0};
    }
    const Rules *rules = &room->rules;
    const HashedDeck *choice = &chair->member->choices.persons[chair->person].deck;
    Deck found = {.count = choice->count};
    for (int32_t i = 0; i < MAX_DECK; i++) {
        found.cards[i] = NONE;
    }
    int32_t known = 0;
    for (int32_t card = 0; card < rules->card_count && known < found.count; card++) {
        const uint32_t hash = card_id_hash(rules->cards[card].id, strlen(rules->cards[card].id));
        for (int32_t i = 0; i < choice->count; i++) {
            if (choice->cards[i] == hash && found.cards[i] == NONE) {
                found.cards[i] = card;
                known++;
            }
        }
    }
    return known == found.count && deck_check(rules, room->mode, &found, NULL) ? found : (Deck){0};
}

Deck deal_bans(const RoomServer *room, const RoomTable *table) {
    Deck bans = {0};
    for (int32_t seat = 0; seat < table->seat_count && room->settings.own_decks; seat++) {
        const char *id = table->chairs[seat].ban;
        const int32_t card = id[0] != '\0' ? rules_find_card(&room->rules, id) : NONE;
        if (card != NONE) {
            bans.cards[bans.count++] = card;
        }
    }
    return bans;
}

static bool can_start(const RoomServer *room, const Member *member, bool unasked) {
    return member_is_heard(room, member) && member->briefing.has_choices &&
           !member_is_choosing(room, member) && !member_is_at_table(member) &&
           (unasked || member_is_ready(room, member)) &&
           (!room->settings.delay_from_ping || connection_ping_ms(member->connection) != NONE);
}

static bool is_ready(const RoomServer *room, const RoomTable *table) {
    const int32_t called_ms = table->pairing != NONE ? ms_since(&room->time, table->called_us) : 0;
    const bool quick = room->quick_start && table == &room->tables[0] &&
                       room->settings.play.format == FORMAT_FREE_PLAY;
    int32_t people = 0;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Chair *chair = &table->chairs[seat];
        if (chair->occupant != OCCUPANT_PERSON) {
            continue;
        }
        if (!can_start(room, chair->member, quick || called_ms >= READY_WITHIN_MS)) {
            return false;
        }
        people++;
    }
    if (people == 0) {
        return called_ms >= BOTS_PAUSE_MS && chairs_empty(table) == 0;
    }
    return chairs_empty(table) == 0 || (quick && room->players > 0 && people >= room->players);
}

static LogPlayer player_of(const RoomServer *room, const Chair *chair) {
    const Member *member = chair->member;
    if (member == NULL) {
        return match_bot_player(room->bot);
    }
    return member->is_bot ? log_player(PLAYER_BOT, member->names[0], bot_level_name(member->level))
                          : log_player(PLAYER_PEER, member->names[chair->person], NULL);
}

static Ticks lower_limit(Ticks limit, Ticks other) {
    return limit == 0 || (other > 0 && other < limit) ? other : limit;
}

// In a tournament a guest's tick limit would decide the match, so only the owner's counts.
static TableSettings table_settings_of(const RoomServer *room, const RoomTable *table) {
    const Member *owner = room->owner;
    TableSettings settings = {.number = room->match_count + 1,
                              .tick_limit = owner != NULL ? owner->choices.tick_limit : 0,
                              .wait_ms = room->settings.wait_ms,
                              .stand_in = room->bot};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Member *member = table->chairs[seat].member;
        if (member != NULL) {
            settings.countdown_ms = max_i32(settings.countdown_ms, member->choices.countdown_ms);
        }
        if (member != NULL && table->pairing == NONE) {
            settings.tick_limit = lower_limit(settings.tick_limit, member->choices.tick_limit);
        }
    }
    return settings;
}

// After the deal, so that they hold for the decks that were drawn too.
static void apply_bans(const RoomServer *room, const RoomTable *table, SimSetup *setup) {
    const Deck bans = deal_bans(room, table);
    for (int32_t seat = 0; seat < setup->seat_count && bans.count > 0; seat++) {
        Deck deck = {.count = room->rules.modes[room->mode].deck_size};
        memcpy(deck.cards, setup->seats[seat].deck, sizeof deck.cards);
        deck_replace_banned(&room->rules, room->mode, &bans, &deck);
        memcpy(setup->seats[seat].deck, deck.cards, sizeof deck.cards);
    }
}

static TableServer *deal(const RoomServer *room, const RoomTable *table, Error *error) {
    const DealStamp stamp = room_stamp(room);
    DealRequest request = {
        .mode = room->mode, .arena = room->rules.arenas[room->arena].id, .seed = stamp.seed};
    LogHeader header = {
        .seed = stamp.seed, .date = stamp.date, .delay = table->delay, .network = true};
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        header.players[seat] = player_of(room, &table->chairs[seat]);
        request.decks[seat] = deal_deck_of(room, &table->chairs[seat]);
    }
    if (!deck_deal(&room->rules, &request, &header.setup, error)) {
        return NULL;
    }
    apply_bans(room, table, &header.setup);
    const TableSettings settings = table_settings_of(room, table);
    Match *match = room_pack_create_match(room, &header, error);
    return match != NULL ? table_server_create(match, &settings, &room->time, error) : NULL;
}

static void note_unchosen_decks(RoomServer *room, const RoomTable *table) {
    for (int32_t seat = 0; seat < table->seat_count && room->settings.own_decks; seat++) {
        const Chair *chair = &table->chairs[seat];
        if (chair->occupant == OCCUPANT_PERSON && chair->member->briefing.is_choosing) {
            chat_note(room, "%s does not have the host's cards yet, and plays without them.",
                      chair->member->names[chair->person]);
        }
    }
}

static void start(RoomServer *room, RoomTable *table) {
    while (chairs_empty(table) > 0) {
        chairs_seat(room, table, chairs_first_empty(table), members_add_bot(room, room->bot), 0);
    }
    const int32_t best_of = room->settings.play.best_of;
    if (best_of > 1 && scoreline_is_over(&table->scoreline, best_of)) {
        table->scoreline = (Scoreline){0};
    }
    settings_follow_pings(room, table);
    room_revise(room, table);
    Error error;
    TableServer *server = deal(room, table, &error);
    if (server != NULL) {
        note_unchosen_decks(room, table);
        matches_open(room, table, server);
    } else {
        room->quick_start = false;
        table->called_us = room->time.now_us;
        chat_note(room, "The match cannot start: %s.", error.message);
    }
}

// One in each update, since a deal writes a file and a round may begin at every table at once.
void deal_when_ready(RoomServer *room) {
    for (int32_t i = 0; i < room->table_count; i++) {
        RoomTable *table = &room->tables[i];
        if (table->match != NULL || !is_ready(room, table)) {
            continue;
        }
        if (matches_make_space(room)) {
            start(room, table);
        } else if (take_turn(&room->time, &room->chat.next_busy_note_us, BUSY_NOTE_EVERY_MS)) {
            chat_note(room, "The server is full, so table %d waits for another match to end.",
                      i + 1);
        }
        return;
    }
}
