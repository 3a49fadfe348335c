#include "tally.h"

// What the bar gains between two times on the battle's clock, in thousandths.
static int32_t income(const Mode *mode, Side side, Ticks from, Ticks to) {
    int32_t sum = 0;
    for (int32_t i = 0; i < mode->elixir_phase_count; i++) {
        const ElixirPhase *phase = &mode->elixir_phases[i];
        const Ticks end = i + 1 < mode->elixir_phase_count ? min_i32(to, phase[1].from) : to;
        const Ticks span = max_i32(end - max_i32(from, phase->from), 0);
        sum += scale_i32(span, ELIXIR * 1000, TICKS_PER_SECOND * phase->period_ms);
    }
    return scale_i32(sum, mode->sides[side].elixir_rate, WHOLE);
}

static void note_card(OpponentTally *tally, const Mode *mode, int32_t card) {
    int32_t slot = tally->known_count;
    for (int32_t i = 0; i < tally->known_count; i++) {
        tally->plays_to[i] = max_i32(tally->plays_to[i] - 1, 0);
        slot = tally->known[i] == card ? i : slot;
    }
    if (slot < mode->deck_size) {
        tally->known[slot] = card;
        tally->plays_to[slot] = mode->deck_size - mode->hand_size;
        tally->known_count = max_i32(tally->known_count, slot + 1);
    }
}

OpponentTally tally_of(const Rules *rules, const SeatView *view, int32_t opponent) {
    const Mode *mode = &rules->modes[view->state.mode];
    const Side side = seat_side(opponent);
    const int32_t cap = mode_elixir_cap(mode, side) * ELIXIR;
    OpponentTally tally = {.elixir = mode_elixir_start(mode, side) * ELIXIR};
    Ticks counted = 0;
    for (int32_t i = 0; i < view->seen_count; i++) {
        const SeenPlay *play = &view->seen[i];
        const bool cheat = play->cost == 0 && rules->cards[play->card].cost > 0;
        if (play->seat != opponent || cheat) {
            continue;
        }
        // The history has the clock after the step, and the play was paid for before it.
        const int32_t held =
            min_i32(tally.elixir + income(mode, side, counted, play->clock - 1), cap);
        tally.elixir = max_i32(held - play->cost * ELIXIR, 0);
        counted = play->clock - 1;
        if (!play->ability) {
            note_card(&tally, mode, play->card);
        }
    }
    tally.elixir = min_i32(tally.elixir + income(mode, side, counted, view->state.clock), cap);
    return tally;
}
