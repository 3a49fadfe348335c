// The steps that add units.
#include "actions.h"
#include "army.h"

// A unit to be added.
typedef struct {
    int32_t kind;
    Origin origin;
    int32_t copy_health;
} Birth;

// The cells that a new unit of this body would rather not take.
static CellGrid taken_cells(const StepRun *action, Body body) {
    const Tick *tick = action->tick;
    CellGrid taken = army_obstacles(tick->state, tick->arena, action->team->side, body);
    army_mark_troops(tick->rules, tick->state, action->team->side, body, &taken);
    return taken;
}

// Takes the nearest place that no troop has, or failing that the nearest that can hold it. NULL if
// there is none, or the pool is full.
static Unit *add_near(const StepRun *action, Birth birth, Vec near, CellGrid *taken) {
    Tick *tick = action->tick;
    SideTick *team = action->team;
    const UnitKind *kind = &tick->rules->units[birth.kind];
    const Distance half = kind->size * HALF_CELL;
    Cell anchor;
    if (team->army->unit_count == MAX_UNITS) {
        return NULL;
    }
    if (!board_nearest_fit(board_of(tick->arena, taken), near, half, &anchor)) {
        const CellGrid obstacles = army_obstacles(tick->state, tick->arena, team->side, kind->body);
        if (!board_nearest_fit(board_of(tick->arena, &obstacles), near, half, &anchor)) {
            return NULL;
        }
    }
    grid_fill(taken, square_at(anchor, kind->size));
    Unit *unit = army_add_unit(tick, team, birth.kind, anchor, birth.origin);
    if (birth.copy_health > 0) {
        unit->copy_health = min_i32(birth.copy_health, kind->health);
        unit->health = unit->copy_health;
        unit->statuses[STATUS_SLOT(STATUS_SHIELDED)] = (Status){0};
    }
    return unit;
}

// Point `n` of a pattern that covers the area evenly however many are taken: the R2 sequence, which
// steps by the inverse powers of the plastic number, pressed into a disc for a round area.
static Vec scattered(const Arena *arena, const Step *area, int32_t n) {
    enum {
        TURN = 1 << 16,
        HALF = 1024
    };
    const uint32_t index = (uint32_t)n + 1;
    const Vec point = {(int32_t)((TURN / 2 + index * 49472U) % TURN * 2 * HALF / TURN) - HALF,
                       (int32_t)((TURN / 2 + index * 37345U) % TURN * 2 * HALF / TURN) - HALF};
    if (area->distance == 0) {
        const Vec half = step_half_size(arena, area);
        return (Vec){scale_i32(point.x, half.x, HALF), scale_i32(point.y, half.y, HALF)};
    }
    const Distance out = max_i32(abs_i32(point.x), abs_i32(point.y));
    return vec_resized(point, max_i32(vec_length(point), 1), scale_i32(out, area->distance, HALF));
}

static void spawn_some(const StepRun *action, int32_t count) {
    const Tick *tick = action->tick;
    const Shot *shot = action->shot;
    if (count == 0 || action->team->army->unit_count == MAX_UNITS) {
        return;
    }
    const Birth birth = {action->step->subject, {shot->card, shot->seat}, shot->copy_health};
    CellGrid taken = taken_cells(action, tick->rules->units[birth.kind].body);
    const bool scatters = tick->rules->behaviour.scatter && was_selected_by(action, STEP_AREA);
    for (int32_t i = 0; i < count; i++) {
        // Of two equally near places, the one towards the enemy.
        Vec near = vec_add(shot->position, forward_by(tick->arena, 1));
        if (scatters) {
            const Vec offset =
                scattered(tick->arena, action->selection.step, shot->pulses * count + i);
            near = board_clamp(board_of(tick->arena, NULL), vec_add(near, offset), 0);
        }
        if (add_near(action, birth, near, &taken) == NULL) {
            return;
        }
    }
}

void action_spawn(const StepRun *action) {
    spawn_some(action, action->step->count);
}

void action_raise(const StepRun *action) {
    Army *army = action->team->army;
    const Unit *source = action_source(action);
    if (source != NULL) {
        const int32_t souls = source->souls;
        army->units[source - army->units].souls = 0;
        spawn_some(action, action->step->count + souls);
    }
}

// A copy steps out behind its original, ready at once and without its arrival's effect.
void action_copy(const StepRun *action) {
    const Tick *tick = action->tick;
    SlotSet friends = select_friends(tick, action->team, action->shot, &action->selection);
    action->team->work += step_work(action->step, slots_count(&friends));
    CellGrid ground = taken_cells(action, BODY_GROUND);
    CellGrid air = taken_cells(action, BODY_AIR);
    for (int32_t word = 0; word < INDEX_WORDS; word++) {
        while (friends.words[word] != 0) {
            const Unit *model = &action->team->army->units[take_slot(&friends.words[word], word)];
            if (model->copy_health > 0) {
                continue;
            }
            const UnitKind *kind = kind_of(tick, model);
            const Birth birth = {model->kind, {model->card, model->seat}, action->step->amount};
            const Vec behind = forward_by(tick->arena, -kind->size * CELL);
            Unit *copy = add_near(action, birth, vec_add(model->position, behind),
                                  kind->body == BODY_AIR ? &air : &ground);
            if (copy != NULL) {
                copy->activity = ACTIVITY_IDLE;
            }
        }
    }
}
