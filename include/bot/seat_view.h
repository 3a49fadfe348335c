// What the player in one seat can see and has seen. The built-in bots, the console and outside
// programs all play from this, so none of them can depend on a secret.
#ifndef BOT_SEAT_VIEW_H
#define BOT_SEAT_VIEW_H

#include "sim/history.h"

// A card that an opponent played, or its champion's ability.
typedef struct {
    int32_t seat;
    int32_t card; // an echo is itself, not the card that it repeated
    int32_t cost; // whole points; 0 for a cheat
    bool ability;
    Ticks clock;
} SeenPlay;

// About 400 KB, of which only the part in use is touched. Keep it off the stack.
typedef struct {
    int32_t seat;

    // The field, all that is in flight, and the seats of its own side. Of an opponent's Seat only
    // `plays`, `picks`, `last_played`, `champion` and `ability_at` are kept; the rest is zero. An
    // enemy that tunnels has its own position as its waypoint. It can be checked against and
    // stepped like any state, but its hash is not the match's.
    SimState state;

    SeatMark mate_mark; // the team-mate's latest
    int32_t seen_count;
    SeenPlay seen[MAX_HISTORY_ENTRIES]; // of all opponents, oldest first
} SeatView;

// `history` is the match's, and may run on past `state`.
void seat_view_build(SeatView *view, const SimState *state, const History *history, int32_t seat);

// Whether the view has that seat's deck, hand and elixir.
static inline bool seat_view_shows(const SeatView *view, int32_t seat) {
    return seat_side(seat) == seat_side(view->seat);
}

#endif
