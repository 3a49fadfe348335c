#include "pages.h"

#include "messages.h"

static const RoomMember NOBODY = {.table = NONE,
                                  .watching = NONE,
                                  .queue = NONE,
                                  .challenged = NONE,
                                  .ping_ms = NONE,
                                  .loss_percent = NONE};

void pages_clear(RoomView *view) {
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        view->members[i] = NOBODY;
    }
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        view->tables[i] = (TableSummary){
            .seat_count = SIDE_COUNT, .members = {NONE, NONE, NONE, NONE}, .pairing = NONE};
    }
}

void member_page_write(ByteWriter *writer, const RoomMember *member) {
    write_count(writer, (int32_t)member->role);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        write_text(writer, member->names[person]);
    }
    write_count(writer, (int32_t)member->level);
    write_flag(writer, member->is_owner);
    write_flag(writer, member->silent);
    write_count(writer, member->wins);
    write_count(writer, member->losses);
    write_count(writer, member->draws);
    write_optional(writer, member->table);
    write_optional(writer, member->watching);
    write_optional(writer, member->queue);
    write_optional(writer, member->challenged);
}

static void read_member(ByteReader *reader, RoomMember *shown) {
    RoomMember member = *shown;
    member.role = (MemberRole)read_below(reader, MEMBER_BOT + 1);
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        read_text(reader, member.names[person], sizeof member.names[person]);
    }
    member.level = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
    member.is_owner = read_flag(reader);
    member.silent = read_flag(reader);
    member.wins = read_count(reader);
    member.losses = read_count(reader);
    member.draws = read_count(reader);
    member.table = read_optional(reader, ROOM_MAX_TABLES);
    member.watching = read_optional(reader, ROOM_MAX_TABLES);
    member.queue = read_optional(reader, MAX_MEMBERS);
    member.challenged = read_optional(reader, MAX_MEMBERS);
    *shown = reader->failed ? *shown : member;
}

void table_page_write(ByteWriter *writer, const TableSummary *table) {
    write_flag(writer, table->seat_count == MAX_SEATS);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        write_count(writer, (int32_t)table->occupants[seat]);
        write_optional(writer, table->members[seat]);
        write_count(writer, table->persons[seat]);
    }
    scoreline_write(writer, &table->scoreline);
    write_optional(writer, table->pairing);
    write_flag(writer, table->playing);
    write_count(writer, table->match_number);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        write_count(writer, table->crowns[side]);
    }
    write_count(writer, table->seconds);
    write_flag(writer, table->held);
}

static void read_table(ByteReader *reader, TableSummary *shown) {
    TableSummary table = {.seat_count = read_flag(reader) ? MAX_SEATS : SIDE_COUNT,
                          .members = {NONE, NONE, NONE, NONE}};
    for (int32_t seat = 0; seat < table.seat_count; seat++) {
        table.occupants[seat] = (Occupant)read_below(reader, OCCUPANT_BOT + 1);
        table.members[seat] = read_optional(reader, MAX_MEMBERS);
        table.persons[seat] = read_below(reader, NET_MAX_PEOPLE);
    }
    table.scoreline = scoreline_read(reader);
    table.pairing = read_optional(reader, MAX_PAIRINGS);
    table.playing = read_flag(reader);
    table.match_number = read_count(reader);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        table.crowns[side] = read_below(reader, UINT8_MAX + 1);
    }
    table.seconds = read_tick(reader);
    table.held = read_flag(reader);
    *shown = reader->failed ? *shown : table;
}

void links_page_write(ByteWriter *writer, Ticks ping_delay, const LinkQuality *links,
                      int32_t count) {
    write_count(writer, ping_delay);
    write_count(writer, count);
    for (int32_t i = 0; i < count; i++) {
        write_optional(writer, links[i].ping_ms);
        write_optional(writer, links[i].loss_percent);
    }
}

static void read_links(ByteReader *reader, RoomView *view) {
    view->ping_delay = read_below(reader, NET_MAX_DELAY + 1);
    const int32_t count = read_below(reader, MAX_MEMBERS + 1);
    for (int32_t i = 0; i < MAX_MEMBERS && !reader->failed; i++) {
        RoomMember *member = &view->members[i];
        if (i < count) {
            member->ping_ms = read_optional(reader, INT16_MAX);
            member->loss_percent = read_optional(reader, WHOLE + 1);
        } else {
            // A room that was restored may have forgotten a visitor.
            *member = NOBODY;
        }
    }
}

void pages_read(ByteReader *message, RoomView *view) {
    while (!message->failed && reader_left(message) > 0) {
        const int32_t page = read_below(message, PAGE_COUNT);
        if (page == LINKS_PAGE) {
            read_links(message, view);
        } else if (page >= FIRST_TABLE_PAGE) {
            read_table(message, &view->tables[page - FIRST_TABLE_PAGE]);
        } else {
            read_member(message, &view->members[page]);
        }
    }
}
