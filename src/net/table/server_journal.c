// A table in its room's journal.
//
//     TABLE     number, wait, countdown, the stand-in's level, the log's header
//     DECIDERS  tick limit, started, closed, each seat's decider, the ending
//     STREAMS   the front, u8 a set of seats, a piece of each one's stream
#include "playable.h"
#include "server.h"

enum {
    PIECE_ROOM = 256 // four pieces fit a record
};

static void add_streams(TableServer *table) {
    for (;;) {
        SeatSet seats = 0;
        for (int32_t i = 0; i < table->seat_count; i++) {
            seats |= table->seats[i].journaled < table->seats[i].stream.end ? seat_bit(i) : 0;
        }
        if (seats == 0) {
            return;
        }
        Packet record;
        ByteWriter *writer = journal_record_start(&record, JOURNAL_STREAMS);
        write_count(writer, table->front);
        write_u8(writer, seats);
        for (int32_t i = 0; i < table->seat_count; i++) {
            TableSeat *seat = &table->seats[i];
            StreamPiece piece;
            if (seats_have(seats, i)) {
                stream_piece(&seat->stream, seat->journaled, seat->stream.end, PIECE_ROOM, &piece);
                stream_piece_write(writer, &piece, table->front);
                seat->journaled = piece.end;
            }
        }
        journal_add(table->journal, &record);
    }
}

static void add_deciders(TableServer *table) {
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_DECIDERS);
    write_count(writer, table->settings.tick_limit);
    write_flag(writer, table->started);
    write_flag(writer, table->closed);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        write_count(writer, (int32_t)table->seats[seat].decider);
    }
    ending_write(writer, &table->ending);
    journal_add(table->journal, &record);
}

void table_journal_changes(TableServer *table) {
    if (table->journal == NULL || !table->journal->kept) {
        return;
    }
    add_streams(table);
    if (table->deciders_changed) {
        table->deciders_changed = false;
        add_deciders(table);
    }
}

void table_server_keep_journal(TableServer *table, Journal *journal) {
    table->journal = journal;
    if (journal == NULL) {
        return;
    }
    const MatchLog *log = match_log(table->match);
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_TABLE);
    write_count(writer, table->settings.number);
    write_count(writer, table->settings.wait_ms);
    write_count(writer, table->settings.countdown_ms);
    write_count(writer, (int32_t)table->settings.stand_in);
    journal_add_with(journal, &record, log->bytes, log->header_size);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        table->seats[seat].journaled = 0;
    }
    table->deciders_changed = true;
    table_journal_changes(table);
}

static TableServer *read_table(ByteReader *body, Error *error) {
    TableSettings settings = {.number = read_count(body)};
    settings.wait_ms = read_below(body, NET_MAX_WAIT_MS + 1);
    settings.countdown_ms = read_below(body, NET_MAX_COUNTDOWN_MS + 1);
    settings.stand_in = (BotLevel)read_below(body, BOT_LEVEL_COUNT);
    const size_t size = reader_left(body);
    const uint8_t *header = read_bytes(body, size);
    if (body->failed || settings.number == 0 || log_header_size(header, size) != size) {
        journal_refuse(error);
        return NULL;
    }
    Match *match = match_open(header, size, error);
    if (match != NULL && !table_can_play(match, error)) {
        match_destroy(match);
        return NULL;
    }
    return match != NULL ? table_assemble(match, &settings, error) : NULL;
}

static void read_deciders(TableServer *table, ByteReader *body) {
    table->settings.tick_limit = read_tick(body);
    table->started = read_flag(body);
    table->closed = read_flag(body);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        table->seats[seat].decider = (Decider)read_below(body, DECIDER_ROOM + 1);
    }
    table->ending = ending_read(body);
}

static void read_streams(TableServer *table, ByteReader *body) {
    table->front = read_tick(body);
    const SeatSet seats = read_u8(body);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        SeatStream *stream = &table->seats[seat].stream;
        StreamPiece piece;
        if (seats_have(seats, seat)) {
            stream_piece_read(body, seat, table->front, &piece);
            stream_take(stream, &piece, INT32_MAX);
            body->failed |= stream->end != piece.end;
        }
    }
}

static bool resume(TableServer *table, int32_t age_ms, const NetTime *time) {
    const int32_t wait_ms = table->settings.wait_ms;
    table->restored = true;
    table->ended_us = time->now_us;
    table->hold = table->started ? HOLD_WAITING : HOLD_START;
    table->hold = table_is_running(table) ? table->hold : HOLD_NONE;
    for (int32_t i = 0; i < table->seat_count; i++) {
        TableSeat *seat = &table->seats[i];
        seat->presence = (Presence){.tick = NONE,
                                    .present_us = time->now_us - ms_to_us(min_i32(age_ms, wait_ms)),
                                    .grace_until_us = time->now_us + ms_to_us(NET_GRACE_MS),
                                    .excused = true};
        if (seat->decider != DECIDER_MEMBER && !table_seat_bot(table, i, seat->decider)) {
            return false;
        }
    }
    return true;
}

TableServer *table_server_restore(ByteReader records, int32_t incarnation, int32_t age_ms,
                                  const NetTime *time, Error *error) {
    TableServer *table = NULL;
    JournalRecord kind = JOURNAL_TABLE;
    ByteReader body;
    bool whole = true;
    while (whole && journal_next(&records, &kind, &body)) {
        if (kind == JOURNAL_TABLE && table == NULL) {
            table = read_table(&body, error);
            if (table == NULL) {
                return NULL;
            }
        } else if (table != NULL && (kind == JOURNAL_DECIDERS || kind == JOURNAL_STREAMS)) {
            (kind == JOURNAL_DECIDERS ? read_deciders : read_streams)(table, &body);
            whole = read_whole(&body);
        }
    }
    if (table == NULL || !whole || !resume(table, age_ms, time)) {
        table_server_destroy(table);
        journal_refuse(error);
        return NULL;
    }
    table->incarnation = incarnation;
    return table;
}
