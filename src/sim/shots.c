#include "shots.h"

#include "actions.h"
#include "army.h"

void shots_launch(Tick *tick, Team *team, Shot shot) {
    Army *army = team->army;
    if (army->shot_count >= MAX_SHOTS) {
        return;
    }
    shot.id = ++army->last_shot_id;
    army->shots[army->shot_count++] = shot;
    tick_emit(tick, (Event){EVENT_LAUNCHED, team->side, shot.id, shot.card, shot.effect, 0,
                            shot.position, shot.aim});
}

Shot shot_from_unit(const Unit *unit, int32_t effect) {
    return (Shot){.effect = effect,
                  .card = unit->card,
                  .seat = unit->seat,
                  .source = unit->id,
                  .target = unit->target,
                  .position = unit->position,
                  .aim = unit->position,
                  .power = WHOLE};
}

void shots_start_hook(Tick *tick, Team *team, const Unit *unit, int32_t effect) {
    if (effect == NONE) {
        return;
    }
    Shot shot = shot_from_unit(unit, effect);
    const Unit *target = shot_target(team, &shot);
    shot.aim = target == NULL ? shot.aim : vec_negate(target->position);
    shots_launch(tick, team, shot);
}

// Takes a mark that no other roll of this side has, and wipes it from the enemies that an earlier
// roll left it on. Returns false while all 32 are in use.
static bool take_mark(Team *team, Shot *shot) {
    uint32_t used = 0;
    for (int32_t i = 0; i < team->army->shot_count; i++) {
        used |= team->army->shots[i].mark;
    }
    shot->mark = ~used & (used + 1);
    for (int32_t slot = 0; slot < team->enemy->derived.listed; slot++) {
        team->enemy->units[slot].rolled_over &= ~shot->mark;
    }
    return shot->mark != 0;
}

// Each of the next three returns true while the shot goes on.
static bool roll(Tick *tick, Team *team, Shot *shot, const Step *step) {
    if (shot->mark == 0 && !take_mark(team, shot)) {
        return true;
    }
    const Distance stride = step->speed / TICKS_PER_SECOND;
    const Distance moved = min_i32(stride, step->distance - shot->progress * stride);
    const Vec from = shot->position;
    const Vec to = vec_add(from, forward_by(tick->arena, moved));
    shot->position = board_clamp(board_of(tick->arena, NULL), to, 0);
    shot->progress++;
    const Selection selection = select_rolled_over(tick, team, shot, step, from);
    if (!selection_is_empty(&selection)) {
        actions_run(tick, team, shot, shot->step + 1, selection);
    }
    return shot->progress * stride < step->distance && shot->position.x == to.x &&
           shot->position.y == to.y;
}

static bool pulse(Tick *tick, Team *team, Shot *shot, const Step *step) {
    if (shot->progress % step->time == 0) {
        actions_run(tick, team, shot, shot->step + 1, select_target(team, shot));
    }
    return shot->progress++ < (step->count - 1) * step->time;
}

static bool advance(Tick *tick, Team *team, Shot *shot) {
    const Effect *effect = &tick->rules->effects[shot->effect];
    while (shot->step < effect->step_count) {
        const Step *step = &effect->steps[shot->step];
        const Unit *target = step->kind == STEP_HOME ? shot_target(team, shot) : NULL;
        shot->aim = target == NULL ? shot->aim : vec_negate(target->position);
        switch (step->kind) {
        case STEP_FROM_KING:
            shot->position = army_king_position(tick->rules, tick->arena);
            break;
        case STEP_HOME:
        case STEP_FLY:
            if (!travel_towards(&shot->position, shot->aim, step->speed)) {
                shot->progress++;
                return true;
            }
            break;
        case STEP_WAIT:
            if (shot->progress++ < step->time) {
                return true;
            }
            break;
        case STEP_PULSE:
            return pulse(tick, team, shot, step);
        case STEP_ROLL:
            return roll(tick, team, shot, step);
        default:
            shot->step = actions_run(tick, team, shot, shot->step, select_target(team, shot));
            continue;
        }
        shot->step++;
        shot->progress = 0;
    }
    return false;
}

void shots_run(Tick *tick, Team *team, int32_t first) {
    Army *army = team->army;
    // Slots come free only at the end, so launches cannot keep this loop going.
    int32_t kept = first;
    for (int32_t slot = first; slot < army->shot_count; slot++) {
        Shot *shot = &army->shots[slot];
        if (advance(tick, team, shot)) {
            if (kept != slot) {
                army->shots[kept] = *shot;
            }
            kept++;
        }
    }
    army->shot_count = kept;
}
