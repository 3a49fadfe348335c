// The steps that take time.
#include "actions.h"
#include "army.h"
#include "board.h"
#include "carry.h"

Flow action_from_king(StepRun *action) {
    action->shot->position = army_king_position(action->tick->rules, action->tick->arena);
    return FLOW_NEXT;
}

Flow action_to(StepRun *action) {
    const Arena *arena = action->tick->arena;
    const Distance right = action->step->amount;
    const Vec place = vec_add(forward_by(arena, action->step->distance),
                              (Vec){-arena->forward.y * right, arena->forward.x * right});
    action->shot->position = board_clamp(board_of(arena, NULL), place, 0);
    action->shot->aim = action->shot->position;
    return FLOW_NEXT;
}

Flow action_fly(StepRun *action) {
    Shot *shot = action->shot;
    if (travel_towards(&shot->position, shot->aim, action->step->speed)) {
        return FLOW_NEXT;
    }
    shot->progress++;
    return FLOW_HOLD;
}

Flow action_home(StepRun *action) {
    Shot *shot = action->shot;
    const Unit *target =
        army_find_again(action->team->enemy, shot->target, &shot->derived.target_slot);
    if (target != NULL) {
        shot->aim = vec_negate(target->position);
    }
    return action_fly(action);
}

Flow action_wait(StepRun *action) {
    return action->shot->progress++ < action->step->time ? FLOW_HOLD : FLOW_NEXT;
}

// The ice is wherever a shot waits on this step, so it only has to say when that changes.
Flow action_ford(StepRun *action) {
    const Shot *shot = action->shot;
    const bool freezes = shot->progress == 0;
    const Flow flow = action_wait(action);
    if (freezes == (flow == FLOW_HOLD)) {
        action->tick->ground_changed = true;
        tick_emit(action->tick,
                  (Event){EVENT_FORD, action->team->side, shot->id, shot->card, shot->effect,
                          freezes, shot->position, shot->position, shot->seat});
    }
    return flow;
}

// For a repeating step: whether the rest of the list runs now, and whether there is more to come.
static Flow repeat(bool now, bool again) {
    if (now) {
        return again ? FLOW_REPEAT : FLOW_NEXT;
    }
    return again ? FLOW_HOLD : FLOW_END;
}

Flow action_pulse(StepRun *action) {
    Shot *shot = action->shot;
    const Step *step = action->step;
    const bool now = shot->progress % step->time == 0;
    if (now) {
        shot->pulses += action->tick->rules->behaviour.scatter && shot->progress > 0;
        action->selection = select_target(action->team, shot);
    }
    return repeat(now, shot->progress++ < (step->count - 1) * step->time);
}

// Takes a mark that no other shot of this side has, and wipes it from the enemies that an earlier
// one left it on. Returns false while all 32 are in use.
static bool take_mark(SideTick *team, Shot *shot) {
    if (shot->mark != 0) {
        return true;
    }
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

Flow action_roll(StepRun *action) {
    const Arena *arena = action->tick->arena;
    Shot *shot = action->shot;
    const Step *step = action->step;
    if (!take_mark(action->team, shot)) {
        return FLOW_HOLD;
    }
    const Distance stride = step->speed / TICKS_PER_SECOND;
    const Distance moved = min_i32(stride, step->distance - shot->progress * stride);
    const Vec from = shot->position;
    const Vec to = vec_add(from, forward_by(arena, moved));
    shot->position = board_clamp(board_of(arena, NULL), to, 0);
    shot->progress++;
    action->selection = select_rolled_over(action->tick, action->team, shot, step, from);
    return repeat(slots_count(&action->selection.enemies) > 0,
                  shot->progress * stride < step->distance && shot->position.x == to.x &&
                      shot->position.y == to.y);
}

// Sends the source towards the shot's target. False if it has none, or a wall is in the way.
static bool set_off(const StepRun *action, const Unit *source, Activity how) {
    const Unit *target = shot_target(action->team, action->shot);
    if (target == NULL) {
        return false;
    }
    action->shot->aim = vec_negate(target->position);
    return carry_plan(action->tick, source, enemy_footprint(target), how, action->step->speed,
                      &team_pending(action->team, source)->own);
}

// The shot goes with its source, and on to its next step when that lands. A dash keeps turning
// towards its target; a leap cannot.
static Flow ride(const StepRun *action, Activity how, bool starting) {
    const Unit *source = action_source(action);
    if (source == NULL || source->activity == ACTIVITY_DRAGGED) {
        return FLOW_END;
    }
    action->shot->position = source->position;
    if (starting) {
        return set_off(action, source, how) ? FLOW_HOLD : FLOW_END;
    }
    if (source->activity != how) {
        return FLOW_NEXT;
    }
    if (how == ACTIVITY_DASHING) {
        set_off(action, source, how);
    }
    return FLOW_HOLD;
}

Flow action_dash(StepRun *action) {
    return ride(action, ACTIVITY_DASHING, action->shot->progress++ == 0);
}

Flow action_leap(StepRun *action) {
    return ride(action, ACTIVITY_LEAPING, action->shot->progress++ == 0);
}

// The nearest enemy in range that the rampage has not met, and that no wall shields.
static Unit *next_victim(const StepRun *action, const Unit *source) {
    Army *enemy = action->team->enemy;
    Unit *nearest = NULL;
    int32_t nearest_gap = action->step->distance * action->step->distance + 1;
    for (int32_t word = 0; word < spatial_words(enemy); word++) {
        uint64_t slots = enemy->derived.spatial[word].targetable[action->step->reach];
        while (slots != 0) {
            Unit *unit = &enemy->units[take_slot(&slots, word)];
            const Footprint body = enemy_footprint(unit);
            const int32_t gap = footprint_gap_squared(unit_footprint(source), body);
            if (gap < nearest_gap && (unit->rolled_over & action->shot->mark) == 0 &&
                unit->health > 0 && carry_can_reach(action->tick, source, body.centre)) {
                nearest = unit;
                nearest_gap = gap;
            }
        }
    }
    return nearest;
}

static Flow start_hop(StepRun *action) {
    Shot *shot = action->shot;
    const Unit *source = action_source(action);
    if (source == NULL) {
        return FLOW_END;
    }
    shot->position = source->position;
    Unit *victim = next_victim(action, source);
    if (victim == NULL) {
        return repeat(false, shot->hops == 0 && shot->progress++ < action->step->time);
    }
    victim->rolled_over |= shot->mark;
    shot->target = victim->id;
    shot->hops++;
    shot->progress = 1;
    return ride(action, ACTIVITY_DASHING, true);
}

// Before the first hop `progress` counts the wait. After it, it is 1 while a hop is under way.
Flow action_rampage(StepRun *action) {
    Shot *shot = action->shot;
    if (!take_mark(action->team, shot)) {
        return FLOW_HOLD;
    }
    if (shot->hops == 0 || shot->progress == 0) {
        return start_hop(action);
    }
    const Flow flow = ride(action, ACTIVITY_DASHING, false);
    if (flow != FLOW_NEXT) {
        return flow;
    }
    shot->progress = 0;
    action->selection = select_target(action->team, shot);
    return repeat(true, shot->hops < action->step->count);
}
