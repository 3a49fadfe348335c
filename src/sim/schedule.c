#include "schedule.h"

#include "launch.h"

static void start_at_king(Tick *tick, SideTick *team, int32_t effect) {
    launch_shot(tick, team,
                shot_at(effect, (Origin){NONE, (int32_t)team->side},
                        army_king_position(tick->rules, tick->arena)));
}

static void crumble(Tick *tick, SideTick *team) {
    Army *army = team->army;
    const bool locked = army_king_is_locked(army, tick->arena);
    for (Unit *tower = army->units; tower < army->units + army->derived.tower_count; tower++) {
        if (locked && kind_of(tick, tower)->tower == TOWER_KING) {
            continue;
        }
        const int32_t lost = min_i32(tick->mode->crumble, tower->health);
        tower->health -= lost;
        team->has_dying |= tower->health == 0;
        tick_emit(tick, (Event){EVENT_CRUMBLED, team->side, tower->id, NONE, tower->kind, lost,
                                tower->position, tower->position, tower->seat});
    }
}

void schedule_run(Tick *tick, SideTick *team) {
    const SideTerms *terms = &tick->mode->sides[team->side];
    const Ticks clock = tick->state->clock;
    if (clock == 0 && terms->on_start != NONE) {
        start_at_king(tick, team, terms->on_start);
    }
    for (int32_t i = 0; i < terms->timer_count; i++) {
        if ((clock + 1) % terms->timers[i].every == 0) {
            start_at_king(tick, team, terms->timers[i].effect);
        }
    }
    if (tick->mode->crumble > 0 && tick->state->phase == PHASE_OVERTIME &&
        (clock + 1 - tick->mode->time) % TICKS_PER_SECOND == 0) {
        crumble(tick, team);
    }
}
