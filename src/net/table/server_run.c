// The server's own run of the match: its ticks, its bots, the check of hashes, and the ending.
#include "match/feed.h"
#include "server.h"

enum {
    MOST_TICKS_PER_UPDATE = 900,
    LONGEST_BOTS_STEP_US = 100 * US_PER_MS,
};

static bool is_at_limit(const TableServer *table) {
    return table->settings.tick_limit > 0 && table_tick(table) >= table->settings.tick_limit;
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
    bool left = table_is_running(table);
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
        table_close_streams(table, furthest);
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
