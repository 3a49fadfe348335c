#include "actions.h"

#include <string.h>

#include "army.h"
#include "casualties.h"
#include "economy.h"
#include "movement.h"
#include "shots.h"
#include "status.h"

enum {
    LIGHT_MASS = 4
}; // a push moves anything up to this mass its full distance

typedef struct {
    Tick *tick;
    Team *team; // the shot's
    const Shot *shot;
    const Step *step;
    const Selection *selection;
} Action;

static bool was_selected_by(const Action *action, StepKind kind) {
    return action->selection->step != NULL && action->selection->step->kind == kind;
}

static void report(const Action *action, EventKind kind, Side side, const Unit *unit,
                   int32_t amount) {
    const Shot *shot = action->shot;
    const Vec from = side == action->team->side ? shot->position : vec_negate(shot->position);
    tick_emit(action->tick, (Event){kind, side, unit->id, shot->card, shot->effect, amount,
                                    unit->position, from});
}

static int32_t damage_to(const Action *action, const UnitKind *kind) {
    const Shot *shot = action->shot;
    int64_t amount = (int64_t)action->step->amount * shot->power / WHOLE;
    if (kind->tower != TOWER_NONE) {
        amount = amount * action->step->percent / WHOLE;
        if (shot->source == NO_ID) {
            amount = amount * action->tick->mode->spell_tower_damage / WHOLE;
        }
    }
    if (amount <= 0) {
        return 0;
    }
    amount -= kind->armour;
    return amount < 1 ? 1 : amount > MAX_AMOUNT ? MAX_AMOUNT : (int32_t)amount;
}

static void damage(const Action *action, Team *victims, Unit *unit) {
    Tick *tick = action->tick;
    const int32_t amount = damage_to(action, kind_of(tick, unit));
    if (amount == 0) {
        return;
    }
    Status *shield = status_strongest(unit->shields, tick->now);
    int32_t *left = shield != NULL ? &shield->strength : &unit->health;
    const int32_t lost = min_i32(amount, *left);
    *left -= lost;
    if (lost > 0) {
        report(action, EVENT_DAMAGED, victims->side, unit, lost);
    }
    if (shield != NULL && shield->strength == 0) {
        *shield = (Status){0};
        tick_emit_unit(tick, EVENT_SHIELD_LOST, victims->side, unit);
    }
    victims->has_dying |= unit->health == 0;
    casualties_wake(tick, victims->side, unit);
}

// One impulse, which drag wears off over exactly the distance.
static void knock(const Action *action, Unit *unit) {
    const Tick *tick = action->tick;
    const UnitKind *kind = kind_of(tick, unit);
    if (kind->body == BODY_BUILDING) {
        return;
    }
    Distance distance = action->step->distance * LIGHT_MASS / max_i32(kind->mass, LIGHT_MASS);
    Vec away = vec_add(unit->position, action->shot->position);
    Distance length = vec_length(away);
    if (action->step->kind == STEP_PULL) {
        distance = -min_i32(distance, length);
    } else if (length == 0 || was_selected_by(action, STEP_ROLL)) {
        away = forward_by(tick->arena, -CELL);
        length = CELL;
    }
    if (length > 0) {
        const Vec impulse = vec_resized(away, length, distance * tick->rules->physics.drag);
        unit->velocity = velocity_limited(vec_add(unit->velocity, impulse));
    }
}

// Statuses count from the next tick, the first on which their unit would act.
static Ticks status_end(const Action *action) {
    return action->tick->now + 1 + action->step->time;
}

static void stop(const Action *action, Unit *unit, Ticks *until) {
    *until = max_i32(*until, status_end(action));
    unit->swing = 0;
    unit->walked = 0;
    unit->locked = 0;
}

static void change_pace(const Action *action, Unit *unit, Status statuses[MAX_STACKED]) {
    status_add(statuses, (Status){action->step->percent, status_end(action)}, action->tick->now);
    unit->derived.paced_until = max_i32(unit->derived.paced_until, status_end(action));
}

static void harm(const Action *action, int32_t slot) {
    Team *victims = &action->tick->teams[side_other(action->team->side)];
    Unit *unit = &victims->army->units[slot];
    switch (action->step->kind) {
    case STEP_DAMAGE:
        damage(action, victims, unit);
        return;
    case STEP_STUN:
        stop(action, unit, &unit->stunned_until);
        break;
    case STEP_FREEZE:
        stop(action, unit, &unit->frozen_until);
        break;
    case STEP_SLOW:
        change_pace(action, unit, unit->slows);
        break;
    default:
        knock(action, unit);
        return;
    }
    report(action, EVENT_STATUS, victims->side, unit, (int32_t)action->step->kind);
}

static Gift *gift_for(Team *team, int32_t slot) {
    if (!team->has_gifts) {
        memset(team->gifts, 0, (size_t)team->army->derived.listed * sizeof(Gift));
        team->has_gifts = true;
    }
    return &team->gifts[slot];
}

static void help(const Action *action, int32_t slot) {
    const Step *step = action->step;
    Unit *unit = &action->team->army->units[slot];
    if (step->kind == STEP_HEAL) {
        if (unit->id != action->shot->source || !was_selected_by(action, STEP_AREA)) {
            Gift *gift = gift_for(action->team, slot);
            gift->healing = min_i32(gift->healing + step->amount, MAX_AMOUNT);
            gift->healer_card = action->shot->card;
        }
        return;
    }
    if (step->kind == STEP_HASTE) {
        change_pace(action, unit, unit->hastes);
    } else if (step->amount > gift_for(action->team, slot)->shield.strength) {
        gift_for(action->team, slot)->shield =
            (Status){step->amount, step->time == 0 ? FOR_EVER : status_end(action)};
    }
    report(action, EVENT_STATUS, action->team->side, unit, (int32_t)step->kind);
}

static void for_each(const Action *action, SlotSet slots, void (*apply)(const Action *, int32_t)) {
    for (int32_t word = 0; word < ROSTER_WORDS; word++) {
        while (slots.words[word] != 0) {
            apply(action, take_slot(&slots.words[word], word));
        }
    }
}

// Each takes the nearest place that no troop has, or failing that the nearest that can hold it.
static void spawn(const Action *action) {
    Tick *tick = action->tick;
    Team *team = action->team;
    const UnitKind *kind = &tick->rules->units[action->step->subject];
    const Distance half = kind->size * HALF_CELL;
    const int32_t count = min_i32(action->step->count, MAX_UNITS - team->army->unit_count);
    if (count == 0) {
        return;
    }
    CellGrid taken = army_obstacles(tick->state, tick->arena, team->side, kind->body);
    army_mark_troops(tick->rules, tick->state, team->side, kind->body, &taken);
    // Of two equally near places, the one towards the enemy.
    const Vec near = vec_add(action->shot->position, forward_by(tick->arena, 1));
    for (int32_t i = 0; i < count; i++) {
        const CellGrid obstacles = army_obstacles(tick->state, tick->arena, team->side, kind->body);
        Cell anchor;
        if (!board_nearest_fit(board_of(tick->arena, &taken), near, half, &anchor) &&
            !board_nearest_fit(board_of(tick->arena, &obstacles), near, half, &anchor)) {
            return;
        }
        army_add_unit(tick, team, action->step->subject, anchor,
                      (Origin){action->shot->card, action->shot->seat});
        grid_fill(&taken, square_at(anchor, kind->size));
    }
}

static void launch(const Action *action) {
    Shot child = *action->shot;
    child.effect = action->step->subject;
    child.step = 0;
    child.progress = 0;
    child.mark = 0;
    shots_launch(action->tick, action->team, child);
}

static void yield_elixir(const Action *action) {
    const Shot *shot = action->shot;
    economy_gain(action->tick->mode, &action->tick->state->seats[shot->seat], action->step->amount);
    tick_emit(action->tick,
              (Event){EVENT_ELIXIR, action->team->side, shot->source, shot->card, shot->seat,
                      action->step->amount, shot->position, shot->position});
}

static void vanish(Team *team, EntityId id) {
    const Unit *source = army_find_unit(team->army, id);
    if (source != NULL) {
        gift_for(team, (int32_t)(source - team->army->units))->vanishes = true;
    }
}

int32_t actions_run(Tick *tick, Team *team, const Shot *shot, int32_t first, Selection selection) {
    const Effect *effect = &tick->rules->effects[shot->effect];
    for (int32_t index = first; index < effect->step_count; index++) {
        const Action action = {tick, team, shot, &effect->steps[index], &selection};
        switch (action.step->kind) {
        case STEP_AREA:
            selection = select_area(tick, team, shot, action.step);
            tick_emit(tick, (Event){EVENT_AREA, team->side, shot->id, shot->card, shot->effect,
                                    index, shot->position, shot->position});
            break;
        case STEP_CHAIN:
            selection = select_chain(tick, team, shot, action.step);
            break;
        case STEP_DAMAGE:
        case STEP_PUSH:
        case STEP_PULL:
        case STEP_STUN:
        case STEP_FREEZE:
        case STEP_SLOW:
            for_each(&action, selection.enemies, harm);
            break;
        case STEP_HASTE:
        case STEP_SHIELD:
        case STEP_HEAL:
            for_each(&action, select_friends(tick, team, shot, &selection), help);
            break;
        case STEP_SPAWN:
            spawn(&action);
            break;
        case STEP_LAUNCH:
            launch(&action);
            break;
        case STEP_ELIXIR:
            yield_elixir(&action);
            break;
        case STEP_VANISH:
            vanish(team, shot->source);
            break;
        default:
            return index;
        }
    }
    return effect->step_count;
}
