#include "economy.h"

enum {
    MAX_LEAKED = 1000000 * ELIXIR
};

void economy_gain(const Mode *mode, Side side, Seat *seat, int32_t amount) {
    const int32_t kept = min_i32(amount, mode_elixir_cap(mode, side) * ELIXIR - seat->elixir);
    seat->elixir += kept;
    seat->leaked = min_i32(seat->leaked + amount - kept, MAX_LEAKED);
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
    for (int32_t i = 0; i < state->seat_count; i++) {
        Seat *seat = &state->seats[i];
        const Side side = (Side)((uint32_t)i % SIDE_COUNT);
        const int32_t due = min_i32(seat->elixir_carry, divisor) +
                            ELIXIR * 1000 / WHOLE * tick->mode->sides[side].elixir_rate;
        seat->elixir_carry = due % divisor;
        economy_gain(tick->mode, side, seat, due / divisor);
    }
}
