// Who is at the table. A player is present while its reports show that it runs all that it can, so
// one that is silent and one that has gone deaf are absent alike.
#include "server.h"

enum {
    SHOWN_AFTER_MS = 500,

    // More than any true clock gains, and than a stall lets through at once.
    SHORTEST_TICK_US = US_PER_SECOND / TICKS_PER_SECOND * 9 / 10,
    TICKS_SAVED = 3 * TICKS_PER_SECOND / 2,
};

static bool is_members(const TableServer *table, int32_t seat) {
    return table->seats[seat].decider == DECIDER_MEMBER;
}

static int32_t absent_ms(const TableServer *table, int32_t seat, const NetTime *time) {
    return ms_since(time, table->seats[seat].presence.present_us);
}

// Everyone hurries after the front, so one player's word must not move it faster than time does.
// After a power cut, though, the players may truly be far ahead.
static void move_front(TableServer *table, Ticks tick, const NetTime *time) {
    const int64_t from_us =
        max_i64(table->front_paid_us, time->now_us - (int64_t)TICKS_SAVED * SHORTEST_TICK_US);
    const Ticks due = (Ticks)((time->now_us - from_us) / SHORTEST_TICK_US);
    const Ticks claimed = max_i32(tick - table->front, 0);
    const Ticks believed = min_i32(claimed, due);
    table->front += table->restored ? claimed : believed;
    table->front_paid_us = from_us + (int64_t)believed * SHORTEST_TICK_US;
}

void presence_note_report(TableServer *table, SeatSet seats, const TableReport *report,
                          const NetTime *time) {
    Ticks reach = table_known(table, seats);
    reach = table->hold != HOLD_NONE ? min_i32(reach, table->front) : reach;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        if (!seats_have(seats, seat)) {
            continue;
        }
        if (report->tick > presence->tick || report->tick >= reach) {
            presence->present_us = net_time_heard_us(time);
            presence->away = false;
            presence->excused = false;
        }
        presence->tick = report->tick;
        presence->lead = report->lead;
        presence->has_hash = report->has_hash;
        presence->hash = report->hash;
        presence->aim = report->aims[seat];
        move_front(table, min_i32(report->tick, table->seats[seat].stream.end), time);
    }
}

static void set_hold(TableServer *table, Hold hold) {
    table->hold = hold;
    table->restored &= hold != HOLD_NONE;
    table->deciders_changed |= !table->started && hold != HOLD_START;
    table->started |= hold != HOLD_START;
}

void presence_give_back(TableServer *table, int32_t seat, const NetTime *time) {
    TableSeat *place = &table->seats[seat];
    match_seat_person(table->match, seat, "", NULL);
    stream_cut(&place->stream, place->stream.end);
    place->decider = DECIDER_MEMBER;
    place->presence = (Presence){.tick = NONE, .present_us = time->now_us};
    table->deciders_changed = true;
    set_hold(table, HOLD_WAITING);
}

Absences presence_absences(const TableServer *table, const NetTime *time) {
    Absences absences = {0};
    for (int32_t seat = 0; seat < table->seat_count && table->ending.outcome == OUTCOME_NONE;
         seat++) {
        const Presence *presence = &table->seats[seat].presence;
        const int32_t ms = absent_ms(table, seat, time);
        if (table->seats[seat].decider == DECIDER_STAND_IN) {
            absences.stand_ins |= seat_bit(seat);
        } else if (is_members(table, seat) && (ms >= SHOWN_AFTER_MS || presence->away)) {
            absences.absent |= seat_bit(seat);
            absences.away |= presence->away ? seat_bit(seat) : 0;
            absences.excused |= presence->excused ? seat_bit(seat) : 0;
            absences.absent_ms[seat] = ms;
        }
    }
    return absences;
}

static bool everyone_is_level(const TableServer *table, const NetTime *time) {
    bool level = true;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Presence *presence = &table->seats[seat].presence;
        level &= !is_members(table, seat) || (presence->tick >= table->front && !presence->away &&
                                              absent_ms(table, seat, time) < NET_NOTICE_MS);
    }
    return level;
}

// The member that has been absent for longest, or NONE if the room decides every seat.
static int32_t longest_absent(const TableServer *table) {
    int32_t longest = NONE;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (is_members(table, seat) &&
            (longest == NONE ||
             table->seats[seat].presence.present_us < table->seats[longest].presence.present_us)) {
            longest = seat;
        }
    }
    return longest;
}

static void give_up_on(TableServer *table, int32_t seat, const NetTime *time) {
    if (table->seats[seat].presence.excused) {
        table_end(table, OUTCOME_ABANDONED, time);
    } else {
        table_forfeit(table, seat);
    }
}

void table_server_excuse(TableServer *table) {
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        presence->excused |= !presence->away;
    }
}

// A player who was gone already is not excused by a sleep that a rejoin would have sat out.
static void excuse_after_sleep(TableServer *table, const NetTime *time) {
    const int32_t slept_ms = us_to_ms(time->elapsed_us);
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        Presence *presence = &table->seats[seat].presence;
        if (slept_ms >= NET_GRACE_MS || absent_ms(table, seat, time) - slept_ms < NET_HOLD_MS) {
            presence->excused = true;
        } else {
            presence->grace_until_us = time->now_us + ms_to_us(NET_HOLD_MS);
        }
    }
}

void presence_update(TableServer *table, const NetTime *time) {
    if (time->woke) {
        excuse_after_sleep(table, time);
    }
    const int32_t seat = longest_absent(table);
    const int32_t longest_ms = seat == NONE ? 0 : absent_ms(table, seat, time);
    if (table->started && longest_ms > table->settings.wait_ms && !match_is_over(table->match) &&
        time->now_us >= table->seats[seat].presence.grace_until_us) {
        give_up_on(table, seat, time);
    } else if (table->started && longest_ms >= NET_HOLD_MS) {
        set_hold(table, HOLD_WAITING);
    } else if ((table->hold == HOLD_START || table->hold == HOLD_WAITING) &&
               everyone_is_level(table, time)) {
        set_hold(table, HOLD_COUNTING);
        table->resume_us = time->now_us + ms_to_us(table->settings.countdown_ms);
    }
    if (table->hold == HOLD_COUNTING && time->now_us >= table->resume_us) {
        set_hold(table, HOLD_NONE);
    }
}
