// A table's server: its life, its seats' streams, and the ways in which its match is ended.
#include "server.h"

#include <stdlib.h>

#include "base/hash.h"
#include "match/feed.h"

Ticks table_tick(const TableServer *table) {
    return match_state(table->match)->tick;
}

bool table_is_running(const TableServer *table) {
    return table->ending.outcome == OUTCOME_NONE && !table->closed;
}

Ticks table_known(const TableServer *table, SeatSet except) {
    Ticks known = INT32_MAX;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        known = seats_have(except, seat) ? known : min_i32(known, table->seats[seat].stream.end);
    }
    return known;
}

static bool take_bots_command(void *context, const Command *command) {
    TableServer *table = context;
    TableSeat *seat = &table->seats[command->seat];
    return seat->decider != DECIDER_MEMBER &&
           stream_add(&seat->stream, table_tick(table) + match_delay(table->match), command) !=
               NONE;
}

static void list_bots_commands(void *context, CommandList *commands) {
    const TableServer *table = context;
    commands->count = 0;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].decider != DECIDER_MEMBER) {
            stream_list(&table->seats[seat].stream, table_tick(table), INT32_MAX, commands);
        }
    }
}

bool table_seat_bot(TableServer *table, int32_t seat, Decider decider) {
    BotLevel level = table->settings.stand_in;
    bot_level_parse(match_header(table->match)->players[seat].level, &level);
    if (!match_seat_bot(table->match, seat, level, NULL)) {
        return false;
    }
    table->seats[seat].decider = decider;
    table->seats[seat].presence.aim.shown = false;
    table->deciders_changed = true;
    return true;
}

TableServer *table_assemble(Match *match, const TableSettings *settings, Error *error) {
    TableServer *table = calloc(1, sizeof *table);
    if (table == NULL) {
        match_destroy(match);
        error_set(error, "out of memory");
        return NULL;
    }
    const MatchLog *log = match_log(match);
    table->settings = *settings;
    table->match = match;
    table->header_hash = hash_bytes(HASH_START, log->bytes, log->header_size);
    table->seat_count = match_state(match)->seat_count;
    table->hold = HOLD_START;
    table->front_paid_us = INT64_MIN;
    hashes_note(&table->hashes, match_state(match));
    match_set_feed(
        match,
        &(MatchFeed){.context = table, .send = take_bots_command, .pending = list_bots_commands});
    return table;
}

TableServer *table_server_create(Match *match, const TableSettings *settings, const NetTime *time,
                                 Error *error) {
    TableServer *table = table_assemble(match, settings, error);
    for (int32_t seat = 0; table != NULL && seat < table->seat_count; seat++) {
        table->seats[seat].presence = (Presence){.tick = NONE, .present_us = time->now_us};
        if (match_header(match)->players[seat].kind == PLAYER_BOT &&
            !table_seat_bot(table, seat, DECIDER_ROOM)) {
            table_server_destroy(table);
            error_set(error, "out of memory");
            return NULL;
        }
    }
    return table;
}

void table_server_destroy(TableServer *table) {
    if (table == NULL) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        stream_free(&table->seats[seat].stream);
    }
    match_destroy(table->match);
    free(table);
}

void table_close_streams(TableServer *table, Ticks end) {
    for (int32_t i = 0; i < table->seat_count; i++) {
        TableSeat *seat = &table->seats[i];
        seat->decider = DECIDER_ROOM;
        seat->stream.end = max_i32(seat->stream.end, end);
    }
    table->closed = true;
    table->hold = HOLD_NONE;
    table->deciders_changed = true;
}

void table_forfeit(TableServer *table, int32_t seat) {
    SeatStream *stream = &table->seats[seat].stream;
    const Command forfeit = {.kind = COMMAND_FORFEIT, .seat = seat};
    const Ticks tick = table->closed ? NONE : stream_add(stream, stream->end, &forfeit);
    if (tick != NONE) {
        table_close_streams(table, tick + 1);
    }
}

void table_end(TableServer *table, TableOutcome outcome, const NetTime *time) {
    table->ending = (TableEnding){outcome, table_tick(table), hashes_latest(&table->hashes),
                                  table->desync.bad_tick};
    table->ended_us = time->now_us;
    table->started = true;
    table->hold = HOLD_NONE;
    table->deciders_changed = true;
}

void table_server_limit(TableServer *table, Ticks tick_limit) {
    Ticks *limit = &table->settings.tick_limit;
    // After a restart a match that has ended is run again, and must get that far.
    if (table->ending.outcome == OUTCOME_NONE && (*limit == 0 || tick_limit < *limit)) {
        *limit = tick_limit;
        table->deciders_changed = true;
    }
}

int32_t table_server_limit_commands(TableServer *table, int32_t most) {
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].stream.count > most && table_is_running(table)) {
            table_forfeit(table, seat);
            return seat;
        }
    }
    return NONE;
}

const TableSettings *table_server_settings(const TableServer *table) {
    return &table->settings;
}

const Match *table_server_match(const TableServer *table) {
    return table->match;
}

bool table_server_has_started(const TableServer *table) {
    return table->started;
}

bool table_server_is_held(const TableServer *table) {
    return table->hold == HOLD_WAITING;
}

TableOutcome table_server_outcome(const TableServer *table) {
    // After a restart the result is known only once the match has been run again.
    return table_tick(table) >= table->ending.ticks ? table->ending.outcome : OUTCOME_NONE;
}
