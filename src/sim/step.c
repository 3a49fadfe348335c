// The order of a tick.
#include "army.h"
#include "casualties.h"
#include "economy.h"
#include "movement.h"
#include "orders.h"
#include "referee.h"
#include "schedule.h"
#include "shots.h"
#include "sim/sim.h"
#include "thinking.h"

// A death's effect runs on the tick of the death, and so do those of the deaths that it causes.
// A chain longer than this goes on in the next tick.
enum {
    MAX_DEATH_ROUNDS = 4
};

static void exchange_blows(Tick *tick) {
    SideTick *blue = &tick->teams[SIDE_BLUE];
    SideTick *red = &tick->teams[SIDE_RED];
    int32_t blue_done = 0;
    int32_t red_done = 0;
    for (int32_t round = 0; round < MAX_DEATH_ROUNDS; round++) {
        if (blue->army->shot_count > blue_done) {
            shots_run(tick, blue, blue_done);
        }
        if (red->army->shot_count > red_done) {
            shots_run(tick, red, red_done);
        }
        blue_done = blue->army->shot_count;
        red_done = red->army->shot_count;
        if (blue->has_dying || red->has_dying || blue->has_pending || red->has_pending) {
            casualties_run(tick);
        }
        armies_settle(tick);
        if (blue->army->shot_count == blue_done && red->army->shot_count == red_done) {
            return;
        }
    }
}

void sim_step(const Rules *rules, SimState *state, const CommandList *commands, EventList *events) {
    Tick tick;
    tick_begin(&tick, rules, state, events);
    if (state->phase == PHASE_OVER) {
        return;
    }
    if (commands != NULL && commands->count > 0) {
        orders_run(&tick, commands);
    }
    if (state->phase != PHASE_DRAFT) {
        thinking_run(&tick, &tick.teams[SIDE_BLUE]);
        thinking_run(&tick, &tick.teams[SIDE_RED]);
        movement_run(&tick);
        if (tick.mode->has_own_events) {
            schedule_run(&tick, &tick.teams[SIDE_BLUE]);
            schedule_run(&tick, &tick.teams[SIDE_RED]);
        }
        exchange_blows(&tick);
        economy_run(&tick);
        state->clock++;
    }
    state->tick++;
    referee_run(&tick);
}
