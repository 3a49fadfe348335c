// A room's journal, kept from a deal until every player has that match's ending. A change adds the
// room and its players again, and the last records count. The table adds its own.
//
//     ROOM    seed, incarnation, port, password, delay from ping, spectators allowed, quick start,
//             players, the bots' level, draws, scored, and for each seat: occupant, the member's
//             place, person, level, a bot's wins
//     MEMBER  its place, key, address, choices, two names, wins, its seats at the table
#include "server.h"

enum {
    // Then it is written anew, since any member can cause change after change.
    MOST_CHANGES = 100
};

static void add_member(RoomServer *room, const Member *member) {
    // The host is given the ending again, since it may not have counted it.
    const bool awaited = member->sitter != NULL &&
                         sitter_table(member->sitter) == room->tables[0] &&
                         (member == &room->members[HOST_MEMBER] || !sitter_is_done(member->sitter));
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_MEMBER);
    write_count(writer, (int32_t)(member - room->members));
    write_bytes(writer, member->key.bytes, KEY_SIZE);
    net_address_write(writer, member->address);
    choices_write(writer, &member->choices);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        write_text(writer, member->names[person]);
    }
    write_count(writer, member->wins);
    write_u8(writer, awaited ? sitter_seats(member->sitter) : 0);
    journal_add(&room->journal, &record);
}

static void add_room(RoomServer *room) {
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_ROOM);
    write_bytes(writer, room->seed.bytes, KEY_SIZE);
    write_count(writer, room->incarnation);
    write_u16(writer, room->port);
    password_key_write(writer, &room->password);
    write_flag(writer, room->settings.delay_from_ping);
    write_flag(writer, room->settings.spectators_allowed);
    write_flag(writer, room->quick_start);
    write_count(writer, room->players);
    write_count(writer, (int32_t)room->bot);
    write_count(writer, room->draws);
    write_flag(writer, room->scored);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &room->chairs[seat];
        write_count(writer, (int32_t)chair->occupant);
        write_count(writer, chair->member != NULL ? (int32_t)(chair->member - room->members) : 0);
        write_count(writer, chair->person);
        write_count(writer, (int32_t)chair->level);
        write_count(writer, chair->bot_wins);
    }
    journal_add(&room->journal, &record);
}

static bool is_journaled(const RoomServer *room, const Member *member) {
    return chairs_of(room, member) != 0 || member_is_at_table(member);
}

// The room comes last, and only the members before it count. So a crash in between cannot score a
// match twice.
static void add_all(RoomServer *room) {
    room->journal_stale = false;
    for (int32_t i = 0; i < room->member_count; i++) {
        if (is_journaled(room, &room->members[i])) {
            add_member(room, &room->members[i]);
        }
    }
    add_room(room);
}

static void follow_addresses(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->connection != NULL &&
            !net_addresses_equal(member->address, connection_path(member->connection).address)) {
            member->address = connection_path(member->connection).address;
            room->journal_stale |= is_journaled(room, member);
        }
    }
}

void room_journal_start(RoomServer *room) {
    follow_addresses(room);
    room->journal_changes = 0;
    journal_begin(&room->journal);
    add_all(room);
    table_server_keep_journal(room->tables[0], &room->journal);
    journal_commit(&room->journal);
}

void room_journal_end(RoomServer *room) {
    if (room->tables[0] != NULL) {
        table_server_keep_journal(room->tables[0], NULL);
    }
    if (room->journal.kept) {
        journal_remove(&room->journal);
    }
}

static bool is_still_needed(const RoomServer *room) {
    bool needed = tables_are_playing(room);
    for (int32_t i = 0; i < room->member_count && !needed; i++) {
        const Member *member = &room->members[i];
        needed = member_is_at_table(member) && sitter_table(member->sitter) == room->tables[0] &&
                 sitter_is_awaited(member->sitter, &room->time);
    }
    return needed;
}

void room_journal_update(RoomServer *room) {
    follow_addresses(room);
    if (room->journal.kept && !is_still_needed(room)) {
        room_journal_end(room);
    } else if (room->journal.kept && room->journal_changes == MOST_CHANGES) {
        room_journal_start(room);
    } else if (room->journal.kept && room->journal_stale) {
        room->journal_changes++;
        add_all(room);
    }
}

// Sets `members` to the records from the last whole set on, and `room` to that set's ROOM.
static bool find_last_set(ByteReader records, ByteReader *members, ByteReader *room) {
    ByteReader start = records;
    JournalRecord kind = JOURNAL_ROOM;
    ByteReader body;
    bool found = false;
    while (journal_next(&records, &kind, &body)) {
        if (kind == JOURNAL_ROOM) {
            found = true;
            *members = start;
            *room = body;
            start = records;
        }
    }
    return found;
}

bool room_journal_port(const uint8_t *journal, size_t size, uint16_t *port, Error *error) {
    ByteReader records;
    ByteReader members;
    ByteReader room;
    if (!journal_open(journal, size, &records, error)) {
        return false;
    }
    if (!find_last_set(records, &members, &room)) {
        return journal_refuse(error);
    }
    read_bytes(&room, KEY_SIZE);
    read_count(&room);
    *port = read_u16(&room);
    return !room.failed || journal_refuse(error);
}

static bool read_member(RoomServer *room, ByteReader *body, SeatSet *taken) {
    const int32_t place = read_below(body, MAX_MEMBERS);
    Member *member = &room->members[place];
    if (member->stage == MEMBER_IN) {
        return false;
    }
    *member = (Member){.stage = MEMBER_IN, .since_us = room->time.now_us, .admitted_once = true};
    room->member_count = max_i32(room->member_count, place + 1);
    key_read(body, member->key.bytes);
    member->address = net_address_read(body);
    choices_read(body, &member->choices);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        read_text(body, member->names[person], PLAYER_NAME_SIZE);
    }
    member->wins = read_count(body);
    const SeatSet seats = read_u8(body);
    member->sitter = seats != 0 ? sitter_create(room->tables[0], seats) : NULL;
    const bool shared = (seats & *taken) != 0;
    *taken |= seats;
    return read_whole(body) && !shared && (seats == 0 || member->sitter != NULL);
}

static void read_chair(RoomServer *room, ByteReader *body, int32_t seat) {
    Chair chair = {.occupant = (Occupant)read_below(body, OCCUPANT_BOT + 1), .ping_ms = NONE};
    Member *member = &room->members[read_below(body, MAX_MEMBERS)];
    chair.member = chair.occupant == OCCUPANT_PERSON ? member : NULL;
    chair.person = read_below(body, NET_MAX_PEOPLE);
    chair.level = (BotLevel)read_below(body, BOT_LEVEL_COUNT);
    chair.bot_wins = read_count(body);
    body->failed |= chair.member != NULL && member->stage != MEMBER_IN;
    room->chairs[seat] = chair;
}

// The next match is to be like the one that was played, by that one's own rules.
static bool read_room(RoomServer *room, ByteReader *body) {
    const Match *match = table_server_match(room->tables[0]);
    const LogHeader *header = match_header(match);
    const TableTerms *terms = table_server_terms(room->tables[0]);
    room->rules = *match_rules(match);
    room->table_count = terms->number;
    room->dealt_us = room->time.now_us;
    room->port = read_u16(body);
    room->password = password_key_read(body);
    listener_set_password(room->listener, &room->password);
    room->settings.locked = room->password.set;
    room->settings.wait_ms = terms->wait_ms;
    const bool delay_from_ping = read_flag(body);
    room->settings.spectators_allowed = read_flag(body);
    room->quick_start = read_flag(body);
    room->players = read_below(body, MAX_SEATS + 1);
    room->bot = (BotLevel)read_below(body, BOT_LEVEL_COUNT);
    room->draws = read_count(body);
    room->scored = read_flag(body);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        read_chair(room, body, seat);
    }
    if (!read_whole(body)) {
        return false;
    }
    settings_choose_match(room, header->setup.mode, header->setup.arena, header->delay);
    room->settings.delay_from_ping = delay_from_ping;
    return true;
}

static bool read_set(RoomServer *room, ByteReader members, ByteReader *body) {
    JournalRecord kind = JOURNAL_MEMBER;
    ByteReader record;
    SeatSet taken = 0;
    while (journal_next(&members, &kind, &record) && kind != JOURNAL_ROOM) {
        if (kind == JOURNAL_MEMBER && !read_member(room, &record, &taken)) {
            return false;
        }
    }
    return read_room(room, body);
}

RoomServer *room_server_restore(const uint8_t *journal, size_t size, int32_t age_ms,
                                const RoomServices *services, int64_t now_us, Error *error) {
    ByteReader records;
    ByteReader members;
    ByteReader body;
    if (!journal_open(journal, size, &records, error) ||
        (!find_last_set(records, &members, &body) && !journal_refuse(error))) {
        return NULL;
    }
    SecretKey seed;
    key_read(&body, seed.bytes);
    RoomServer *room = room_assemble(&seed, services, now_us);
    if (room == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    room->incarnation = read_below(&body, MAX_INCARNATION) + 1;
    room->tables[0] = table_server_restore(records, room->incarnation, age_ms, &room->time, error);
    if (room->tables[0] == NULL || (!read_set(room, members, &body) && !journal_refuse(error))) {
        room_server_destroy(room);
        return NULL;
    }
    room_journal_start(room);
    return room;
}
