// A room from its journals. server_journal.c has the records.
#include "content/rules_text.h"
#include "server.h"

// The last body of each record, in the sets that are whole. One that is missing has no bytes.
typedef struct {
    ByteReader rules, pack, room;
    ByteReader members[MAX_MEMBERS];
    ByteReader tables[ROOM_MAX_TABLES];
    ByteReader matches[ROOM_MATCHES];
} ServerRecords;

// Cuts `records` after the last ROOM, and sets `room` to that one's body.
static bool open_sets(JournalBytes file, ByteReader *records, ByteReader *room, Error *error) {
    if (!journal_open(file.bytes, file.size, records, error)) {
        return false;
    }
    ByteReader rest = *records;
    JournalRecord kind = JOURNAL_ROOM;
    ByteReader body;
    *room = (ByteReader){.failed = true};
    while (journal_next(&rest, &kind, &body)) {
        if (kind == JOURNAL_ROOM) {
            *room = body;
            records->size = rest.offset;
        }
    }
    return !room->failed || journal_refuse(error);
}

bool room_journal_port(JournalBytes file, uint16_t *port, Error *error) {
    ByteReader records;
    ByteReader room;
    if (!open_sets(file, &records, &room, error)) {
        return false;
    }
    read_bytes(&room, KEY_SIZE);
    read_count(&room);
    *port = read_u16(&room);
    return !room.failed || journal_refuse(error);
}

static void keep_numbered(ByteReader *last, int32_t count, ByteReader *body) {
    const int32_t number = read_below(body, count);
    last[number] = *body;
}

static void read_events(Text *events, ByteReader *body) {
    const size_t offset = (size_t)read_count(body);
    const size_t size = reader_left(body);
    body->failed |= (offset != 0 && offset != events->size) || size == 0 ||
                    offset + size > MAX_TOURNAMENT_BYTES;
    if (!body->failed) {
        text_cut(events, offset);
        text_add_bytes(events, (const char *)read_bytes(body, size), size);
    }
}

static bool gather(RoomServer *room, ByteReader records, ServerRecords *last) {
    JournalRecord kind = JOURNAL_ROOM;
    ByteReader body = {0};
    while (!body.failed && journal_next(&records, &kind, &body)) {
        if (kind == JOURNAL_RULES) {
            last->rules = body;
        } else if (kind == JOURNAL_PACK) {
            last->pack = body;
        } else if (kind == JOURNAL_MEMBER) {
            keep_numbered(last->members, MAX_MEMBERS, &body);
        } else if (kind == JOURNAL_CHAIRS) {
            keep_numbered(last->tables, ROOM_MAX_TABLES, &body);
        } else if (kind == JOURNAL_MATCH) {
            keep_numbered(last->matches, ROOM_MATCHES, &body);
        } else if (kind == JOURNAL_TOURNAMENT) {
            read_events(&room->events, &body);
        }
    }
    ByteReader events = reader_over((const uint8_t *)text_string(&room->events), room->events.size);
    return !body.failed && !room->events.failed && tournament_replay(&room->tournament, &events);
}

static bool read_rules(RoomServer *room, ByteReader *body) {
    const size_t size = reader_left(body);
    return size > 0 && rules_from_text(read_bytes(body, size), size, &room->rules, NULL) &&
           rules_check_work(&room->rules, NULL);
}

static bool read_pack(RoomServer *room, ByteReader *body) {
    const size_t size = reader_left(body);
    return room_pack_take(room, (PackBytes){size > 0 ? read_bytes(body, size) : NULL, size}, NULL);
}

static Member *read_member_number(RoomServer *room, ByteReader *body) {
    const int32_t number = read_optional(body, MAX_MEMBERS);
    return number != NONE ? &room->members[number] : NULL;
}

static bool read_room(RoomServer *room, ByteReader *body) {
    RoomSettings *settings = &room->settings;
    room->port = read_u16(body);
    room->outside_port = read_u16(body);
    room_server_set_admission(room, (Admission)read_below(body, ADMIT_INVITED + 1));
    const PasswordKey password = password_key_read(body);
    room_settings_read(body, settings);
    settings_choose_password(room, &password);
    room->owner = read_member_number(room, body);
    room->quick_start = read_flag(body);
    room->players = read_below(body, ROOM_MAX_PLAYERS + 1);
    room->bot = (BotLevel)read_below(body, BOT_LEVEL_COUNT);
    room->draws = read_count(body);
    room->match_count = read_count(body);
    room->has_played = true;
    room->table_count = settings->party ? ROOM_MAX_TABLES : 1;
    room->mode = rules_find_mode(&room->rules, settings->mode_id);
    room->arena = rules_find_arena(&room->rules, settings->arena_id);
    return read_whole(body) && room->mode != NONE && room->arena != NONE &&
           room->rules.modes[room->mode].seats == settings->seat_count;
}

// Leaves `body` at the member's match, which has yet to be restored.
static bool read_member(RoomServer *room, Member *member, ByteReader *body) {
    *member = (Member){.link = {NONE, NONE}};
    member_set_stage(room, member, (MemberStage)read_below(body, MEMBER_GONE + 1));
    key_read(body, member->key.bytes);
    member->address = net_address_read(body);
    member->is_bot = read_flag(body);
    member->admitted_once = member->stage != MEMBER_NONE && !member->is_bot;
    member->level = (BotLevel)read_below(body, BOT_LEVEL_COUNT);
    member->removed = read_flag(body);
    member->people = read_below(body, member->stage == MEMBER_IN ? NET_MAX_PEOPLE + 1 : 1);
    choices_read(body, &member->choices);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        read_text(body, member->names[person], PLAYER_NAME_SIZE);
    }
    member->wins = read_count(body);
    member->losses = read_count(body);
    member->draws = read_count(body);
    member->ticket = read_count(body);
    member->shown = read_below(body, room->table_count);
    room->last_ticket = max_i32(room->last_ticket, member->ticket);
    room->member_count = member_number(room, member) + 1;
    return !body->failed && (member->ticket == 0 || member->people > 0);
}

static void read_chairs(RoomServer *room, ByteReader *body, Chair *chairs) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Chair *chair = &chairs[seat];
        chair->occupant = (Occupant)read_below(body, OCCUPANT_BOT + 1);
        chair->member = read_member_number(room, body);
        chair->person = read_below(body, NET_MAX_PEOPLE);
        read_text(body, chair->ban, sizeof chair->ban);
        body->failed |= chair->member == NULL ? chair->occupant == OCCUPANT_PERSON
                                              : chair->occupant == OCCUPANT_NONE;
    }
}

// Each member has one table, with its first person in one seat of it.
static bool seat_members(const RoomServer *room, RoomTable *table) {
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
            const Chair *chair = &table->chairs[seat];
            Member *member = chair->member;
            if (member == NULL || chair->person != person) {
                continue;
            }
            if (seat >= table->seat_count || !member_is_player(member) ||
                member->is_bot != (chair->occupant == OCCUPANT_BOT) ||
                member->table != (person == 0 ? NULL : table)) {
                return false;
            }
            member->table = table;
            member->shown = table_number(room, table);
            member->ticket = 0;
        }
    }
    return true;
}

static bool read_table(RoomServer *room, RoomTable *table, ByteReader *body) {
    const Tournament *tournament = &room->tournament;
    table->seat_count = read_flag(body) ? MAX_SEATS : SIDE_COUNT;
    table->delay = read_below(body, NET_MAX_DELAY + 1);
    table->scoreline = scoreline_read(body);
    table->pairing =
        read_optional(body, room_tournament_is_running(room) ? tournament->pairing_count : 0);
    table->called_us = room->time.now_us;
    read_chairs(room, body, table->chairs);
    return read_whole(body) && seat_members(room, table) &&
           (table->pairing == NONE ||
            (tournament->pairings[table->pairing].stage == PAIRING_CALLED &&
             table->seat_count == room->settings.seat_count));
}

static TableServer *open_match(const RoomServer *room, JournalBytes file, int32_t number,
                               int32_t age_ms, Error *error) {
    ByteReader records;
    TableServer *server =
        journal_open(file.bytes, file.size, &records, error)
            ? table_server_restore(records, room->incarnation, age_ms, &room->time, error)
            : NULL;
    if (server != NULL && table_server_settings(server)->number != number) {
        table_server_destroy(server);
        journal_refuse(error);
        return NULL;
    }
    return server;
}

static bool read_match(RoomServer *room, RoomMatch *match, ByteReader *body, JournalBytes file,
                       int32_t age_ms, Error *error) {
    const int32_t number = body->size > 0 ? read_count(body) : 0;
    if (number == 0) {
        return true;
    }
    match->table = &room->tables[read_below(body, room->table_count)];
    match->scored = read_flag(body);
    match->dealt_us = room->time.now_us;
    read_chairs(room, body, match->players);
    if (!read_whole(body) || (!match->scored && match->table->match != NULL)) {
        return journal_refuse(error);
    }
    match->server = open_match(room, file, number, age_ms, error);
    match->needed = match->server != NULL;
    if (match->needed && !match->scored) {
        match->table->match = match;
    } else if (!match->scored) {
        chat_note(room, "The match at table %d could not be read back, and has no result.",
                  table_number(room, match->table) + 1);
    }
    return match->needed || match->scored || room->settings.party;
}

static bool read_assignment(RoomServer *room, Member *member, ByteReader *body,
                            SeatSet taken[ROOM_MATCHES]) {
    const int32_t place = read_optional(body, ROOM_MATCHES);
    const SeatSet seats = read_u8(body);
    if (place == NONE || room->matches[place].server == NULL) {
        return read_whole(body);
    }
    const bool shared = (seats & taken[place]) != 0;
    taken[place] |= seats;
    member_sit_in(member, &room->matches[place], seats);
    return read_whole(body) && !shared && member->participant != NULL;
}

static bool read_people_and_tables(RoomServer *room, ServerRecords *last) {
    bool whole = true;
    for (int32_t i = 0; i < MAX_MEMBERS && whole && last->members[i].size > 0; i++) {
        whole = read_member(room, &room->members[i], &last->members[i]);
    }
    for (int32_t i = 0; i < room->table_count && whole; i++) {
        whole = read_table(room, &room->tables[i], &last->tables[i]);
    }
    return whole;
}

static bool read_all(RoomServer *room, ServerRecords *last, const JournalBytes *files,
                     int32_t age_ms, Error *error) {
    if (!read_rules(room, &last->rules) || !read_room(room, &last->room) ||
        !read_pack(room, &last->pack) || !read_people_and_tables(room, last)) {
        return journal_refuse(error);
    }
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        if (!read_match(room, &room->matches[i], &last->matches[i], files[1 + i], age_ms, error)) {
            return false;
        }
    }
    SeatSet taken[ROOM_MATCHES] = {0};
    for (int32_t i = 0; i < room->member_count; i++) {
        if (!read_assignment(room, &room->members[i], &last->members[i], taken)) {
            return journal_refuse(error);
        }
    }
    return true;
}

// Anew, since a file may end in a torn record.
static void resume_journals(RoomServer *room, const JournalBytes *files) {
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        RoomMatch *match = &room->matches[i];
        if (match->needed) {
            room_journal_open_match(room, match);
        } else {
            match->journal.kept = files[1 + i].size > 0;
        }
    }
    room_journal_update(room);
}

RoomServer *room_server_restore(const JournalBytes files[ROOM_JOURNALS], int32_t age_ms,
                                const RoomServices *services, int64_t now_us, Error *error) {
    ByteReader records;
    ServerRecords last = {0};
    if (!open_sets(files[0], &records, &last.room, error)) {
        return NULL;
    }
    SecretKey seed;
    key_read(&last.room, seed.bytes);
    RoomServer *room = room_assemble(&seed, services, now_us);
    if (room == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    room->incarnation = read_below(&last.room, MAX_INCARNATION) + 1;
    if (!(gather(room, records, &last) || journal_refuse(error)) ||
        !read_all(room, &last, files, age_ms, error)) {
        room_server_destroy(room);
        return NULL;
    }
    settings_revise_all(room);
    resume_journals(room, files);
    return room;
}
