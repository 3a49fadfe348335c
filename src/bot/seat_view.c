#include "bot/seat_view.h"

#include "sim/sim.h"

static void hide_secrets(SeatView *view) {
    SimState *state = &view->state;
    for (int32_t i = 0; i < state->seat_count; i++) {
        const Seat *seat = &state->seats[i];
        if (!seat_view_shows(view, i)) {
            const Seat open = {.plays = seat->plays,
                               .picks = seat->picks,
                               .last_played = seat->last_played,
                               .champion = seat->champion,
                               .ability_at = seat->ability_at};
            state->seats[i] = open;
        }
    }
    Army *enemy = &state->armies[side_other(seat_side(view->seat))];
    for (int32_t i = 0; i < enemy->unit_count; i++) {
        if (enemy->units[i].activity == ACTIVITY_BURROWING) {
            enemy->units[i].waypoint = enemy->units[i].position;
        }
    }
}

void seat_view_build(SeatView *view, const SimState *state, const History *history, int32_t seat) {
    view->seat = seat;
    sim_copy(&view->state, state);
    hide_secrets(view);
    const SeatMark *mark = &history->marks[seat_mate(seat)];
    view->mate_mark = mark->tick <= state->tick ? *mark : (SeatMark){0};
    view->seen_count = 0;
    for (int32_t i = 0; i < history->count && history->entries[i].tick <= state->tick; i++) {
        const HistoryEntry *entry = &history->entries[i];
        const bool ability = entry->kind == HISTORY_ABILITY;
        if ((ability || entry->kind == HISTORY_PLAYED) && !seat_view_shows(view, entry->seat)) {
            view->seen[view->seen_count++] =
                (SeenPlay){entry->seat, entry->subject, entry->amount, ability, entry->clock};
        }
    }
}
