#include "director.h"

#include "sim/readout.h"
#include "table_scores.h"

// A table's appeal is in points, of which a second of play is one.
enum {
    FOR_A_FINAL = 2000,
    FOR_A_PAIRING = 400,
    FOR_A_PERSON = 150,   // on each side
    AGAINST_A_LEAD = 100, // for each crown of it
    AGAINST_A_HOLD = 600,
    MOST_FOR_TIME = 240,
    WORTH_A_CUT = 120, // more than a crown, so that no single one sends the screen away
};

static int32_t appeal_of(const RoomView *view, int32_t table) {
    const TableSummary *summary = &view->tables[table];
    const int32_t lead = summary->crowns[SIDE_BLUE] - summary->crowns[SIDE_RED];
    int32_t appeal =
        min_i32(summary->seconds, MOST_FOR_TIME) - AGAINST_A_LEAD * max_i32(lead, -lead);
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        const bool has_person = summary->occupants[seat] == OCCUPANT_PERSON ||
                                (summary->seat_count > SIDE_COUNT &&
                                 summary->occupants[seat_mate(seat)] == OCCUPANT_PERSON);
        appeal += has_person ? FOR_A_PERSON : 0;
    }
    appeal += summary->pairing != NONE ? FOR_A_PAIRING : 0;
    appeal += pairing_is_final(&view->tournament, summary->pairing) ? FOR_A_FINAL : 0;
    return appeal - (summary->held ? AGAINST_A_HOLD : 0);
}

static int32_t find_best(const RoomView *view) {
    int32_t best = NONE;
    for (int32_t table = 0; table < ROOM_MAX_TABLES; table++) {
        if (view->tables[table].playing &&
            (best == NONE || appeal_of(view, table) > appeal_of(view, best))) {
            best = table;
        }
    }
    return best;
}

static bool is_in_endgame(const Match *match) {
    const SimState *state = match_state(match);
    return state->phase == PHASE_OVERTIME ||
           (state->phase == PHASE_REGULAR &&
            ticks_left(state, match_mode(match)) <= DIRECTOR_ENDGAME_SECONDS * TICKS_PER_SECOND);
}

bool director_is_on_air(const Director *director, const RoomView *view) {
    const TableSummary *summary = &view->tables[director->table];
    return director->has_chosen && summary->playing &&
           summary->match_number == director->match_number;
}

static bool should_stay(const Director *director, const RoomView *view, const Match *shown,
                        int32_t best, int64_t now_ms) {
    return now_ms - director->since_ms < DIRECTOR_STAYS_MS ||
           (shown != NULL && is_in_endgame(shown) && !view->tables[director->table].held) ||
           appeal_of(view, best) < appeal_of(view, director->table) + WORTH_A_CUT;
}

int32_t director_choose(Director *director, const RoomView *view, const Match *shown,
                        int64_t now_ms) {
    const int32_t best = find_best(view);
    if (director_is_on_air(director, view) && should_stay(director, view, shown, best, now_ms)) {
        return director->table;
    }
    *director = best != NONE ? (Director){true, best, view->tables[best].match_number, now_ms}
                             : (Director){0};
    return best;
}
