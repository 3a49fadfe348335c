#include "economy.h"

enum {
    MAX_LEAKED = 1000000 * ELIXIR
};

static inline void fill(Seat *seat, int32_t bar, int32_t amount) {
    const int32_t spilt = seat->elixir + amount - bar;
    seat->elixir += amount;
    if (spilt > 0) {
        seat->elixir = bar;
        seat->leaked = min_i32(seat->leaked + spilt, MAX_LEAKED);
    }
}

void economy_gain(const Mode *mode, Side side, Seat *seat, int32_t amount) {
    fill(seat, mode_elixir_cap(mode, side) * ELIXIR, amount);
}

static inline void pay(const Mode *mode, Side side, Seat *seat, int32_t divisor) {
    const int32_t due = min_i32(seat->elixir_carry, divisor) +
                        ELIXIR * 1000 / WHOLE * mode->sides[side].elixir_rate;
    seat->elixir_carry = due % divisor;
    fill(seat, mode_elixir_cap(mode, side) * ELIXIR, due / divisor);
}

void economy_run(Tick *tick) {
    SimState *state = tick->state;
    const int32_t index = mode_elixir_phase(tick->mode, state->clock);
    const ElixirPhase *phase = &tick->mode->elixir_phases[index];
    if (index > 0 && phase->from == state->clock) {
        tick_emit(tick, (Event){.kind = EVENT_ELIXIR_RATE, .card = NONE, .amount = index});
    }
    // A tick yields ELIXIR x 1000 / divisor. The remainder is carried, so none is lost to rounding.
    const int32_t divisor = TICKS_PER_SECOND * phase->period_ms;
    for (int32_t i = 0; i < state->seat_count; i += SIDE_COUNT) {
        pay(tick->mode, SIDE_BLUE, &state->seats[i], divisor);
        pay(tick->mode, SIDE_RED, &state->seats[i + 1], divisor);
    }
}
