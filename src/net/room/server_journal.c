// A room's journal. It starts with the rules, and each change adds a set of records: those that
// differ from their last, and then ROOM. Only whole sets count, so a crash cannot score a match
// twice. Each match has a file of its own, which is written before a set names it and removed after
// a set has ceased to.
//
//     RULES       their canonical text
//     PACK        its bytes, if the room has one
//     MEMBER      its number, stage, key, address, is a bot, level, removed, people, choices, two
//                 names, wins, losses, draws, ticket, the table shown, the place of a match whose
//                 ending it is owed, its seats there
//     CHAIRS      a table's number, seat count, delay, scoreline, pairing, chairs
//     MATCH       its place, its number or 0, and unless 0: table, scored, the players' chairs
//     TOURNAMENT  an offset, and the events' bytes from there
//     ROOM        seed, incarnation, port, outside port, admission, password, settings, owner,
//                 quick start, players, the bots' level, draws, matches so far
//
// A chair is its occupant, member, person and ban.
#include "base/hash.h"
#include "content/rules_text.h"
#include "server.h"

enum {
    // Then it is written anew, since any member can cause change after change.
    MOST_ADDED_BYTES = 64 * 1024
};

static bool add_if_changed(RoomJournal *journal, const Packet *record, uint64_t *last) {
    const uint64_t hash = hash_bytes(HASH_START, record->bytes, record->writer.size);
    if (hash == *last) {
        return false;
    }
    *last = hash;
    journal_add(&journal->file, record);
    return true;
}

// The host of one table is owed its ending for as long as anyone is: see server_watch.c.
static bool is_owed_ending(const RoomServer *room, const Member *member) {
    return member->match != NULL && member->match->needed &&
           participant_seats(member->participant) != 0 &&
           (!participant_is_done(member->participant) || member_is_host(room, member));
}

static MemberStage lasting_stage(const Member *member) {
    if (member->stage == MEMBER_IN || member->stage == MEMBER_NONE) {
        return member->stage;
    }
    return member->admitted_once || member->is_bot ? MEMBER_GONE : MEMBER_NONE;
}

static bool add_member(RoomServer *room, Member *member) {
    const bool owed = is_owed_ending(room, member);
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_MEMBER);
    write_count(writer, member_number(room, member));
    write_count(writer, (int32_t)lasting_stage(member));
    write_bytes(writer, member->key.bytes, KEY_SIZE);
    net_address_write(writer, member->address);
    write_flag(writer, member->is_bot);
    write_count(writer, (int32_t)member->level);
    write_flag(writer, member->removed);
    write_count(writer, member->people);
    Choices lasting = member->choices;
    lasting.ready_for = 0;
    lasting.watch = NONE;
    choices_write(writer, &lasting);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        write_text(writer, member->names[person]);
    }
    write_count(writer, member->wins);
    write_count(writer, member->losses);
    write_count(writer, member->draws);
    write_count(writer, member->ticket);
    write_count(writer, member->shown);
    write_optional(writer, owed ? (int32_t)(member->match - room->matches) : NONE);
    write_u8(writer, owed ? participant_seats(member->participant) : 0);
    return add_if_changed(&room->journal, &record, &member->journaled);
}

static void write_chairs(const RoomServer *room, ByteWriter *writer, const Chair *chairs) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        write_count(writer, (int32_t)chairs[seat].occupant);
        write_optional(writer, member_number(room, chairs[seat].member));
        write_count(writer, chairs[seat].person);
        write_text(writer, chairs[seat].ban);
    }
}

static bool add_table(RoomServer *room, RoomTable *table) {
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_CHAIRS);
    write_count(writer, table_number(room, table));
    write_flag(writer, table->seat_count == MAX_SEATS);
    write_count(writer, table->delay);
    scoreline_write(writer, &table->scoreline);
    write_optional(writer, table->pairing);
    write_chairs(room, writer, table->chairs);
    return add_if_changed(&room->journal, &record, &table->journaled);
}

static bool add_match(RoomServer *room, RoomMatch *match) {
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_MATCH);
    write_count(writer, (int32_t)(match - room->matches));
    write_count(writer, match->needed ? table_server_settings(match->server)->number : 0);
    if (match->needed) {
        write_count(writer, table_number(room, match->table));
        write_flag(writer, match->scored);
        write_chairs(room, writer, match->players);
    }
    return (match->needed || match->journaled != 0) &&
           add_if_changed(&room->journal, &record, &match->journaled);
}

static bool add_events(RoomServer *room) {
    RoomJournal *journal = &room->journal;
    const size_t offset = journal->tournament == room->tournament.number ? journal->events : 0;
    if (offset == room->events.size) {
        return false;
    }
    Packet record;
    write_count(journal_record_start(&record, JOURNAL_TOURNAMENT), (int32_t)offset);
    journal_add_with(&journal->file, &record, (const uint8_t *)room->events.bytes + offset,
                     room->events.size - offset);
    journal->tournament = room->tournament.number;
    journal->events = room->events.size;
    return true;
}

static void add_set(RoomServer *room) {
    bool changed = add_events(room);
    for (int32_t i = 0; i < room->member_count; i++) {
        changed |= add_member(room, &room->members[i]);
    }
    for (int32_t i = 0; i < room->table_count; i++) {
        changed |= add_table(room, &room->tables[i]);
    }
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        changed |= add_match(room, &room->matches[i]);
    }
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_ROOM);
    write_bytes(writer, room->seed.bytes, KEY_SIZE);
    write_count(writer, room->incarnation);
    write_u16(writer, room->port);
    write_u16(writer, room->outside_port);
    write_count(writer, (int32_t)room->admission);
    password_key_write(writer, &room->password);
    room_settings_write(writer, &room->settings);
    write_optional(writer, member_number(room, room->owner));
    write_flag(writer, room->quick_start);
    write_count(writer, room->players);
    write_count(writer, (int32_t)room->bot);
    write_count(writer, room->draws);
    write_count(writer, room->match_count);
    room->journal.room = changed ? 0 : room->journal.room;
    add_if_changed(&room->journal, &record, &room->journal.room);
}

static void write_whole(RoomServer *room) {
    RoomJournal *journal = &room->journal;
    for (int32_t i = 0; i < room->member_count; i++) {
        room->members[i].journaled = 0;
    }
    for (int32_t i = 0; i < room->table_count; i++) {
        room->tables[i].journaled = 0;
    }
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        room->matches[i].journaled = 0;
    }
    *journal = (RoomJournal){.file = journal->file};
    journal_begin(&journal->file);
    if (journal->file.kept) {
        Text rules = {0};
        rules_to_text(&room->rules, &rules);
        journal->file.bytes.failed |= rules.failed;
        Packet record;
        journal_record_start(&record, JOURNAL_RULES);
        journal_add_with(&journal->file, &record, (const uint8_t *)rules.bytes, rules.size);
        text_free(&rules);
        const PackBytes pack = room_pack_bytes(room);
        if (pack.size > 0) {
            journal_record_start(&record, JOURNAL_PACK);
            journal_add_with(&journal->file, &record, pack.bytes, pack.size);
        }
        add_set(room);
    }
    journal_commit(&journal->file);
}

static void write_changes(RoomServer *room) {
    RoomJournal *journal = &room->journal;
    journal->stale = false;
    journal_gather(&journal->file);
    add_set(room);
    journal->added += journal->file.bytes.size;
    journal_commit(&journal->file);
}

static void follow_addresses(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->connection != NULL &&
            !net_addresses_equal(member->address, connection_path(member->connection).address)) {
            member->address = connection_path(member->connection).address;
            room->journal.stale = true;
        }
    }
}

void room_journal_open_match(RoomServer *room, RoomMatch *match) {
    room->journal.failed = false;
    journal_begin(&match->journal);
    table_server_keep_journal(match->server, &match->journal);
    journal_commit(&match->journal);
}

static void remove_match_files(RoomServer *room, bool all) {
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        RoomMatch *match = &room->matches[i];
        if (match->journal.kept && (all || !match->needed)) {
            journal_remove(&match->journal);
        }
    }
}

void room_journal_end(RoomServer *room) {
    if (room->journal.file.kept) {
        journal_remove(&room->journal.file);
    }
    remove_match_files(room, true);
}

// A room of one table is kept for the sake of its match, and is of no use without that one's file.
static bool is_wanted(const RoomServer *room) {
    bool wanted = room->settings.party || room->settings.dedicated;
    for (int32_t i = 0; i < ROOM_MATCHES && !wanted; i++) {
        wanted = room->matches[i].needed && room->matches[i].journal.kept;
    }
    return wanted && !room->journal.failed;
}

void room_journal_update(RoomServer *room) {
    RoomJournal *journal = &room->journal;
    follow_addresses(room);
    if (!is_wanted(room)) {
        room_journal_end(room);
        return;
    }
    if (!journal->file.kept || journal->added > MOST_ADDED_BYTES) {
        write_whole(room);
    } else if (journal->stale) {
        write_changes(room);
    }
    journal->failed = !journal->file.kept;
    remove_match_files(room, false);
}
