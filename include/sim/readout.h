// What a screen or a script tells a player about a state. The step itself needs none of it.
#ifndef SIM_READOUT_H
#define SIM_READOUT_H

#include "sim/state.h"

// Rounded up, as a countdown shows them.
static inline int32_t whole_seconds(Ticks ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

// On the clock: of the draft, of regular time or of overtime.
Ticks ticks_left(const SimState *state, const Mode *mode);

// False when the mode gives one side terms that the other has not.
bool mode_is_even(const Mode *mode);

// Of all of its towers together.
int32_t side_tower_health(const Rules *rules, const SimState *state, Side side);

// The card that the seat's next play brings into its hand. NONE when the played card comes straight
// back: the hand is the whole deck, or all of it but a living champion.
int32_t seat_next_card(const SimState *state, const Mode *mode, int32_t seat);

// Until the seat's champion has cooled down; 0 once it has.
static inline Ticks seat_cooldown_left(const SimState *state, int32_t seat) {
    return max_i32(state->seats[seat].ability_at - state->tick, 0);
}

// The card of the seat's living champion, or else of the one in its deck, or NONE.
int32_t seat_champion_card(const Rules *rules, const SimState *state, int32_t seat);

#endif
