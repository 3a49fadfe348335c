#include "content/trial.h"

#include "sim/snapshot.h"
#include "support/testing.h"

enum {
    PATIENCE = 90 * SECOND
};

Unit *trial_unit(const Trial *trial, Actor actor) {
    const Unit *found = scene_unit(trial->scene, actor);
    assert_non_null(found);
    Unit *units = trial->scene->state.armies[actor.side].units;
    return &units[found - units];
}

// Reading the state back rebuilds its caches.
void trial_move(const Trial *trial, Actor actor, Vec world) {
    static uint8_t bytes[MAX_SNAPSHOT_BYTES];
    Scene *scene = trial->scene;
    trial_unit(trial, actor)->position =
        arena_from_world(&scene->rules.arenas[scene->state.arena], actor.side, world);
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    sim_write(&writer, &scene->state);
    ByteReader reader = reader_over(bytes, writer.size);
    assert_true(sim_read(&reader, &scene->rules, &scene->state));
}

static void note_statuses(Trial *trial) {
    const SimState *state = &trial->scene->state;
    for (int32_t kind = 0; kind < STATUS_KIND_COUNT; kind++) {
        bool held = false;
        for (const Army *army = state->armies; army < state->armies + SIDE_COUNT; army++) {
            for (const Unit *unit = army->units; unit < army->units + army->unit_count; unit++) {
                held = held || unit_has_status(unit, (StatusKind)kind, state->tick);
                trial->strengths[kind] =
                    max_i32(trial->strengths[kind],
                            unit_status_strength(unit, (StatusKind)kind, state->tick));
            }
        }
        trial->status_ticks[kind] += held;
    }
}

void trial_run(Trial *trial, Ticks ticks) {
    Scene *scene = trial->scene;
    for (Ticks tick = 0; tick < ticks; tick++) {
        sim_step(&scene->rules, &scene->state, &scene->queued, &scene->events);
        scene->queued.count = 0;
        for (int32_t i = 0; i < scene->events.count && trial->count < MAX_NOTED; i++) {
            const Event *event = &scene->events.items[i];
            trial->times[trial->count] = scene->state.tick;
            trial->events[trial->count++] = *event;
            if ((event->kind == EVENT_ATTACKED || event->kind == EVENT_SPECIAL) &&
                trial->kind != NULL && !trial->repeats) {
                trial->kind->targets = (Reach)0;
                trial->kind->on_attack = NONE;
                trial->kind->on_special = NONE;
            }
        }
        note_statuses(trial);
    }
}

int32_t trial_find(const Trial *trial, EventKind kind, int32_t nth) {
    for (int32_t i = 0; i < trial->count; i++) {
        if (trial->events[i].kind == kind && nth-- == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t trial_await(Trial *trial, EventKind kind) {
    for (Ticks tick = 0; tick < PATIENCE && trial_find(trial, kind, 0) == NONE; tick++) {
        trial_run(trial, 1);
    }
    const int32_t found = trial_find(trial, kind, 0);
    if (found == NONE) {
        fail_msg("%s gave no event %d", trial->card, kind);
    }
    return max_i32(found, 0);
}

static int32_t kind_brought(Trial *trial) {
    trial->scene = scene_open_quiet(NULL);
    scene_queue(trial->scene, SIDE_BLUE, trial->card, TRIAL_X, TRIAL_Y);
    return trial->events[trial_await(trial, EVENT_SPAWNED)].subject;
}

static void isolate(Trial *trial, int32_t index) {
    Rules *rules = &trial->scene->rules;
    UnitKind *kind = &rules->units[index];
    const Hook hook = trial->hook;
    for (int32_t i = 0; i < rules->unit_count; i++) {
        rules->units[i].targets = i == index ? rules->units[i].targets : (Reach)0;
    }
    kind->speed = min_i32(kind->speed, 1); // at 0 it would look no farther than it can hit
    kind->burrow_speed = 0;
    kind->targets = hook == HOOK_ATTACK || hook == HOOK_SPECIAL ? kind->targets : (Reach)0;
    kind->on_special = hook == HOOK_SPECIAL ? kind->on_special : NONE;
    kind->on_deploy = hook == HOOK_DEPLOY ? kind->on_deploy : NONE;
    kind->on_timer = hook == HOOK_TIMER ? kind->on_timer : NONE;
    kind->on_death = hook == HOOK_DEATH ? kind->on_death : NONE;
    trial->kind = kind;
    Card *card = &rules->cards[scene_card(trial->scene, trial->card)];
    card->unit = index;
    card->kind = kind->body == BODY_BUILDING ? CARD_BUILDING : CARD_TROOP;
    card->member_count = 1;
    card->formation[0] = (Cell){0, 0};
}

Trial *trial_open(const char *card, Hook hook) {
    static Trial trial;
    trial = (Trial){.card = card};
    const int32_t kind = hook == HOOK_CAST ? NONE : kind_brought(&trial);
    trial = (Trial){.scene = scene_open_quiet(NULL), .card = card, .hook = hook};
    if (kind != NONE) {
        isolate(&trial, kind);
    }
    return &trial;
}

void trial_place(Trial *trial, const char *victim, Distance gap) {
    Scene *scene = trial->scene;
    if (victim != NULL) {
        trial->victim = scene_put(scene, SIDE_RED, victim, 26, 17);
        scene_run_until(scene, EVENT_DEPLOYED, trial->victim, PATIENCE);
    }
    Vec edge = {TRIAL_X * CELL + HALF_CELL, TRIAL_Y * CELL + HALF_CELL};
    if (trial->kind != NULL) {
        trial->subject = scene_queue(scene, SIDE_BLUE, trial->card, TRIAL_X, TRIAL_Y);
        trial_run(trial, 1);
        edge = scene_where(scene, trial->subject);
        edge.x += trial->kind->size * HALF_CELL;
    }
    if (victim != NULL) {
        edge.x += gap + scene_unit(scene, trial->victim)->derived.half;
        trial_move(trial, trial->victim, edge);
    }
}

void trial_trigger(Trial *trial) {
    Scene *scene = trial->scene;
    if (trial->hook == HOOK_CAST) {
        scene_queue(scene, SIDE_BLUE, trial->card, TRIAL_X, TRIAL_Y);
    } else if (trial->hook == HOOK_DEATH || trial->hook == HOOK_ABILITY) {
        scene_run_until(scene, EVENT_DEPLOYED, trial->subject, PATIENCE);
        trial->count = 0;
    }
    if (trial->hook == HOOK_DEATH) {
        scene_queue(scene, SIDE_RED, "doom", TRIAL_X, TRIAL_Y);
    } else if (trial->hook == HOOK_ABILITY) {
        command_list_add(&scene->queued, (Command){.kind = COMMAND_ABILITY, .seat = SIDE_BLUE});
    }
}
