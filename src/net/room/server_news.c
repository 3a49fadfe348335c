// What a room tells its members. Each table's state and each page is posted, whole, when it has
// changed, and a member is sent the postings that it lacks. So a slow link gets only the latest.
#include <stdlib.h>
#include <string.h>

#include "server.h"

enum {
    LOOK_EVERY_MS = 250, // for what time alone changes
    PINGS_EVERY_MS = 1000,
    PLAYERS_STATE_EVERY_MS = 1000, // or a restless watcher could fill a player's line

    // Pages and events go in messages that share a packet with a watcher's ticks.
    BATCH_BYTES = 160,
    BATCHES_AT_ONCE = 4, // of each
    PARTY_RATE = 6000,   // bytes a second, to one who is not playing
};

static bool post(RoomNews *news, Posting *posting, const Packet *fresh) {
    const size_t size = fresh->writer.size;
    if (size == posting->size && memcmp(fresh->bytes, posting->bytes, size) == 0) {
        return false;
    }
    uint8_t *bytes = realloc(posting->bytes, size);
    if (bytes == NULL) {
        return false;
    }
    posting->bytes = bytes;
    posting->size = size;
    posting->version = ++news->version;
    memcpy(bytes, fresh->bytes, size);
    return true;
}

static ByteWriter *start_page(Packet *page, int32_t number) {
    write_count(packet_start(page), number);
    return &page->writer;
}

static void post_page(RoomNews *news, int32_t number, const Packet *page) {
    if (post(news, &news->pages[number], page)) {
        news->pages_version = news->version;
    }
}

static void check_decks(const RoomServer *room, RoomTable *table) {
    const Deck bans = deal_bans(room, table);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Chair *chair = &table->chairs[seat];
        const Deck deck = deal_deck_of(room, chair);
        chair->deck_replaced = chair->occupant == OCCUPANT_PERSON && room->settings.own_decks &&
                               chair->member->choices.persons[chair->person].deck.count > 0 &&
                               deck.count == 0;
        chair->deck_banned = false;
        for (int32_t i = 0; i < deck.count * bans.count; i++) {
            chair->deck_banned |= deck.cards[i % deck.count] == bans.cards[i / deck.count];
        }
    }
}

static void read_links(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        const Connection *connection = member->connection;
        const bool known = connection != NULL && !member_is_host(room, member) &&
                           member_is_heard(room, member) && connection_ping_ms(connection) != NONE;
        member->link = known ? (LinkQuality){connection_ping_ms(connection),
                                             connection_loss_percent(connection)}
                             : (LinkQuality){NONE, NONE};
    }
    for (int32_t i = 0; i < room->table_count; i++) {
        settings_follow_pings(room, &room->tables[i]);
    }
}

static void post_members(RoomServer *room) {
    Packet page;
    LinkQuality links[MAX_MEMBERS];
    for (int32_t i = 0; i < room->member_count; i++) {
        const RoomMember member = describe_member(room, &room->members[i]);
        member_page_write(start_page(&page, i), &member);
        post_page(&room->news, i, &page);
        links[i] = room->members[i].link;
    }
    links_page_write(start_page(&page, LINKS_PAGE), room->news.ping_delay, links,
                     room->member_count);
    post_page(&room->news, LINKS_PAGE, &page);
}

static void post_table(RoomServer *room, RoomTable *table) {
    const int32_t number = FIRST_TABLE_PAGE + table_number(room, table);
    const TableSummary summary = describe_table(room, table);
    const RoomState state = describe_state(room, table);
    Packet bytes;
    table_page_write(start_page(&bytes, number), &summary);
    post_page(&room->news, number, &bytes);
    room_state_write(packet_start(&bytes), &state);
    post(&room->news, &table->state, &bytes);
}

void news_update(RoomServer *room) {
    RoomNews *news = &room->news;
    if (!news->stale && !take_turn(&room->time, &news->next_us, LOOK_EVERY_MS)) {
        return;
    }
    if (take_turn(&room->time, &news->next_pings_us, PINGS_EVERY_MS)) {
        read_links(room);
        news->ping_delay = settings_ping_delay(room, NULL);
    }
    post_members(room);
    for (int32_t i = 0; i < room->table_count; i++) {
        if (news->stale && room->tables[i].match == NULL) {
            check_decks(room, &room->tables[i]);
        }
        post_table(room, &room->tables[i]);
    }
    news->stale = false;
}

void news_free(RoomServer *room) {
    for (int32_t i = 0; i < PAGE_COUNT; i++) {
        free(room->news.pages[i].bytes);
    }
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        free(room->tables[i].state.bytes);
    }
}

static void send_state(const RoomServer *room, Member *member, bool is_clear) {
    const Posting *state = &room->tables[member->shown].state;
    Briefing *briefing = &member->briefing;
    const Whereabouts whereabouts = describe_whereabouts(room, member);
    const bool moved = briefing->state_version == 0 ||
                       memcmp(&whereabouts, &briefing->whereabouts, sizeof whereabouts) != 0;
    const bool is_due =
        briefing->state_version != state->version && is_clear &&
        (!member_is_playing(member) || room->time.now_us >= briefing->next_state_us);
    if (state->size == 0 || (!moved && !is_due)) {
        return;
    }
    Packet message;
    ByteWriter *writer = net_message_start(&message, NET_ROOM);
    whereabouts_write(writer, &whereabouts);
    write_bytes(writer, state->bytes, state->size);
    if (connection_post(member->connection, &message)) {
        briefing->state_version = state->version;
        briefing->whereabouts = whereabouts;
        briefing->next_state_us = room->time.now_us + ms_to_us(PLAYERS_STATE_EVERY_MS);
    }
}

// NULL if none was posted after that version.
static const Posting *find_page_after(const RoomNews *news, int32_t version) {
    const Posting *next = NULL;
    for (int32_t i = 0; i < PAGE_COUNT && version < news->pages_version; i++) {
        const Posting *page = &news->pages[i];
        if (page->version > version && (next == NULL || page->version < next->version)) {
            next = page;
        }
    }
    return next;
}

static void send_pages(const RoomNews *news, Member *member) {
    int32_t version = member->briefing.pages_version;
    const Posting *page = find_page_after(news, version);
    if (page == NULL) {
        return;
    }
    Packet message;
    ByteWriter *writer = net_message_start(&message, NET_PAGES);
    do {
        write_bytes(writer, page->bytes, page->size);
        version = page->version;
        page = find_page_after(news, version);
    } while (page != NULL && writer->size + page->size <= BATCH_BYTES);
    if (connection_post(member->connection, &message)) {
        member->briefing.pages_version = version;
    }
}

static void send_events(const RoomServer *room, Member *member) {
    Briefing *briefing = &member->briefing;
    const size_t offset = briefing->events_sent;
    const size_t size = min_size(room->events.size - offset, BATCH_BYTES);
    if (size == 0) {
        return;
    }
    Packet message;
    ByteWriter *writer = net_message_start(&message, NET_TOURNAMENT);
    tournament_part_write(writer, &(TournamentPart){(int32_t)room->events.size, (int32_t)offset});
    write_bytes(writer, room->events.bytes + offset, size);
    if (connection_post(member->connection, &message)) {
        briefing->events_sent += size;
    }
}

static void send_batches(const RoomServer *room, Member *member) {
    Briefing *briefing = &member->briefing;
    if (briefing->tournament != room->tournament.number) {
        briefing->tournament = room->tournament.number;
        briefing->events_sent = 0;
    }
    briefing->events_delivered = briefing->events_sent;
    for (int32_t i = 0; i < BATCHES_AT_ONCE; i++) {
        send_events(room, member);
        send_pages(&room->news, member);
    }
}

bool news_has_tournament(const RoomServer *room, const Member *member) {
    return member->briefing.tournament == room->tournament.number &&
           member->briefing.events_delivered == room->events.size;
}

// Nothing but its table's state competes with a player's commands for the line.
void news_send(RoomServer *room, Member *member) {
    const bool is_clear = connection_is_delivered(member->connection);
    send_state(room, member, is_clear);
    if (member->briefing.state_version == 0 ||
        (member_is_playing(member) && match_has_started(member->match))) {
        return;
    }
    chat_send(room, member);
    if (member_is_playing(member)) {
        return;
    }
    if (room->settings.party) {
        connection_set_rate(member->connection, PARTY_RATE);
    }
    if (is_clear) {
        send_batches(room, member);
        room_pack_send(room, member);
    }
}
