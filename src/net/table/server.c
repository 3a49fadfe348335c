// The server's own run of the match, and the ways in which that ends.
#include "server.h"

#include <stdlib.h>

#include "base/hash.h"
#include "match/feed.h"

enum {
    MOST_TICKS_PER_UPDATE = 900,
    LONGEST_BOTS_STEP_US = 100 * US_PER_MS,
};

Ticks table_tick(const TableServer *table) {
    return match_state(table->match)->tick;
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
    BotLevel level = table->terms.stand_in;
    bot_level_parse(match_header(table->match)->players[seat].level, &level);
    if (!match_seat_bot(table->match, seat, level, NULL)) {
        return false;
    }
    table->seats[seat].decider = decider;
    table->seats[seat].presence.aim.shown = false;
    table->deciders_changed = true;
    return true;
}

TableServer *table_assemble(Match *match, const TableTerms *terms, Error *error) {
    TableServer *table = calloc(1, sizeof *table);
    if (table == NULL) {
        match_destroy(match);
        error_set(error, "out of memory");
        return NULL;
    }
    const MatchLog *log = match_log(match);
    table->terms = *terms;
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

TableServer *table_server_create(Match *match, const TableTerms *terms, const NetTime *time,
                                 Error *error) {
    TableServer *table = table_assemble(match, terms, error);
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

// Nobody's input is needed any more: every stream is filled with quiet ticks up to `end`.
static void close_streams(TableServer *table, Ticks end) {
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
        close_streams(table, tick + 1);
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

static bool is_at_limit(const TableServer *table) {
    return table->terms.tick_limit > 0 && table_tick(table) >= table->terms.tick_limit;
}

// Returns whether the bots are to be asked, which they are not while a restart catches up.
static bool decide_for_bots(TableServer *table) {
    const Ticks decided = table_tick(table) + match_delay(table->match);
    bool level = true;
    for (int32_t i = 0; i < table->seat_count && !table->closed; i++) {
        SeatStream *stream = &table->seats[i].stream;
        if (table->seats[i].decider != DECIDER_MEMBER) {
            level &= stream->end <= decided;
            stream->end = max_i32(stream->end, decided);
        }
    }
    return level && !table->closed;
}

static bool is_left_to_bots(const TableServer *table) {
    bool left = !table->closed && table->ending.outcome == OUTCOME_NONE;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        left &= table->seats[seat].decider != DECIDER_MEMBER;
    }
    return left;
}

// Bots would play it out in a moment, at the cost of the host's frame and with nothing to watch.
static void pace_bots(TableServer *table, const NetTime *time) {
    if (is_left_to_bots(table) && table->hold == HOLD_NONE && table->front <= table_tick(table)) {
        table->bots_owed += min_i64(time->elapsed_us, LONGEST_BOTS_STEP_US) * TICKS_PER_SECOND;
        table->front += (Ticks)(table->bots_owed / US_PER_SECOND);
        table->bots_owed %= US_PER_SECOND;
    }
}

static bool run_tick(TableServer *table) {
    const Ticks tick = table_tick(table);
    const bool ask = decide_for_bots(table);
    const bool ended = table->ending.outcome != OUTCOME_NONE && tick >= table->ending.ticks;
    if (ended || match_is_over(table->match) || is_at_limit(table) ||
        table_known(table, 0) <= tick || (is_left_to_bots(table) && tick >= table->front)) {
        return false;
    }
    if (ask) {
        match_ask_bots(table->match);
    }
    CommandList commands;
    commands.count = 0;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        stream_list(&table->seats[seat].stream, tick, tick + 1, &commands);
    }
    match_run_tick(table->match, &commands);
    hashes_note(&table->hashes, match_state(table->match));
    return true;
}

// Everyone then runs on to one tick, so that the saved states can be compared.
static void check_hashes(TableServer *table, const NetTime *time) {
    Desync *desync = &table->desync;
    Ticks furthest = 0;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        furthest = max_i32(furthest, table->seats[seat].stream.end);
        if (presence->has_hash && hashes_differ(&table->hashes, presence->tick, presence->hash)) {
            desync->seats |= seat_bit(seat);
            desync->bad_tick = desync->found ? desync->bad_tick : presence->tick;
        }
        presence->has_hash = false;
    }
    if (desync->seats != 0 && !desync->found) {
        desync->found = true;
        desync->found_us = time->now_us;
        close_streams(table, furthest);
    }
}

static void end_if_due(TableServer *table, const NetTime *time) {
    const bool over = match_is_over(table->match);
    const bool at_rest = over || is_at_limit(table) || table_tick(table) >= table_known(table, 0);
    if (table->desync.found) {
        if (at_rest &&
            (table->desync.dated || ms_since(time, table->desync.found_us) >= NET_LINGER_MS)) {
            table_end(table, OUTCOME_OUT_OF_STEP, time);
        }
    } else if (table->hold == HOLD_START || (table->hold == HOLD_COUNTING && table->front == 0)) {
        // The players have yet to see the countdown out.
    } else if (over || is_at_limit(table)) {
        table_end(table, over ? OUTCOME_PLAYED : OUTCOME_STOPPED, time);
    } else if (table->closed && at_rest) {
        // A restart came between a desync and its ending.
        table_end(table, OUTCOME_ABANDONED, time);
    }
}

static void run_ticks(TableServer *table, WorkCheck *has_time, void *context) {
    for (int32_t i = 0;
         i < MOST_TICKS_PER_UPDATE && (has_time == NULL || has_time(context)) && run_tick(table);
         i++) {
    }
}

void table_server_update(TableServer *table, WorkCheck *has_time, void *context,
                         const NetTime *time) {
    pace_bots(table, time);
    run_ticks(table, has_time, context);
    if (table->ending.outcome == OUTCOME_NONE) {
        check_hashes(table, time);
        presence_update(table, time);
    }
    if (table->ending.outcome == OUTCOME_NONE) {
        end_if_due(table, time);
    }
    table_journal_changes(table);
}

void table_server_limit(TableServer *table, Ticks tick_limit) {
    Ticks *limit = &table->terms.tick_limit;
    // After a restart a match that has ended is run again, and must get that far.
    if (table->ending.outcome == OUTCOME_NONE && (*limit == 0 || tick_limit < *limit)) {
        *limit = tick_limit;
        table->deciders_changed = true;
    }
}

int32_t table_server_limit_commands(TableServer *table, int32_t most) {
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].stream.count > most && !table->closed &&
            table->ending.outcome == OUTCOME_NONE) {
            table_forfeit(table, seat);
            return seat;
        }
    }
    return NONE;
}

const TableTerms *table_server_terms(const TableServer *table) {
    return &table->terms;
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
