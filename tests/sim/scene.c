#include "sim/scene.h"

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/shipped.h"

#define UNIT_PROP(id, keys)                                                                        \
    "[card " id "]\nname = Prop\ncost = 1\nunit = " id "\n[unit " id "]\nhealth = 50000\n" keys "\n"

static const char props[] = UNIT_PROP("dummy", "speed = 0")                    //
    UNIT_PROP("kite", "speed = 0\nbody = air")                                 //
    UNIT_PROP("hut", "body = building\nsize = 2")                              //
    UNIT_PROP("walker", "speed = 1")                                           //
    UNIT_PROP("heavy", "speed = 1\nmass = 40")                                 //
    "[card tap]\nname = Tap\ncost = 1\non_cast = area size=1x1 | damage 100\n" //
    "[card doom]\nname = Doom\ncost = 1\non_cast = area size=1x1 | damage 100000\n";

static void load_rules(Rules *rules, const char *extra) {
    char text[4096];
    assert_in_range(snprintf(text, sizeof text, "%s%s", props, extra), 0, sizeof text - 1);
    Rules *loaded = shipped_rules_with(text);
    *rules = *loaded;
    free(loaded);
}

static SimSetup first_cards_setup(const Rules *rules, const char *mode_id, const char *arena) {
    SimSetup setup = {.mode = rules_find_mode(rules, mode_id), .cheats = true};
    assert_int_not_equal(setup.mode, NONE);
    const Mode *mode = &rules->modes[setup.mode];
    setup.arena = arena == NULL ? mode->arenas[0] : rules_find_arena(rules, arena);
    for (int32_t card = 0, held = 0; held < mode->deck_size; card++) {
        if (mode_has_card(mode, &rules->cards[card])) {
            setup.seats[0].deck[held] = card;
            setup.seats[0].order[held] = held;
            held++;
        }
    }
    setup.seat_count = mode->seats;
    for (int32_t seat = 1; seat < setup.seat_count; seat++) {
        setup.seats[seat] = setup.seats[0];
    }
    assert_null(sim_setup_fault(rules, &setup));
    return setup;
}

Scene *scene_open_with(const char *mode, const char *arena, const char *extra) {
    static Scene scene;
    static Rules plain;
    if (plain.card_count == 0) {
        load_rules(&plain, "");
    }
    scene.rules = plain;
    if (extra != NULL) {
        load_rules(&scene.rules, extra);
    }
    const SimSetup setup = first_cards_setup(&scene.rules, mode, arena);
    sim_start(&scene.rules, &setup, &scene.state);
    scene.queued.count = 0;
    scene.events.count = 0;
    return &scene;
}

Scene *scene_open(void) {
    return scene_open_with("royale", NULL, NULL);
}

void scene_disarm_towers(Scene *scene) {
    for (int32_t i = 0; i < scene->rules.unit_count; i++) {
        if (scene->rules.units[i].tower != TOWER_NONE) {
            scene->rules.units[i].on_attack = NONE;
        }
    }
}

Scene *scene_open_quiet(const char *extra) {
    Scene *scene = scene_open_with("royale", NULL, extra);
    scene_disarm_towers(scene);
    return scene;
}

int32_t scene_card(const Scene *scene, const char *id) {
    const int32_t card = rules_find_card(&scene->rules, id);
    assert_int_not_equal(card, NONE);
    return card;
}

UnitKind *scene_kind(Scene *scene, const char *id) {
    const int32_t kind = rules_find_unit(&scene->rules, id);
    assert_int_not_equal(kind, NONE);
    return &scene->rules.units[max_i32(kind, 0)];
}

const Step *scene_effect_step(const Scene *scene, const char *effect, StepKind kind) {
    const int32_t index = rules_find_effect(&scene->rules, effect);
    assert_int_not_equal(index, NONE);
    const Effect *found = &scene->rules.effects[max_i32(index, 0)];
    int32_t step = 0;
    while (step + 1 < found->step_count && found->steps[step].kind != kind) {
        step++;
    }
    assert_int_equal(found->steps[step].kind, kind);
    return &found->steps[step];
}

Actor scene_queue(Scene *scene, Side side, const char *card, int32_t x, int32_t y) {
    static SimState scratch;
    const Command command = {COMMAND_PUT, (int32_t)side, .put = {scene_card(scene, card), {x, y}}};
    assert_string_equal(refusal_text(sim_check_queued(&scene->rules, &scene->state, &scene->queued,
                                                      &command, &scratch)),
                        refusal_text(REFUSAL_NONE));
    command_list_add(&scene->queued, command);
    return (Actor){side, scratch.armies[side].last_unit_id + 1};
}

Actor scene_put(Scene *scene, Side side, const char *card, int32_t x, int32_t y) {
    const Actor actor = scene_queue(scene, side, card, x, y);
    scene_run(scene, 1);
    return actor;
}

Refusal scene_try(Scene *scene, Side side, const char *card, int32_t x, int32_t y) {
    Seat *seat = &scene->state.seats[side];
    seat->deck[seat->order[0]] = scene_card(scene, card);
    const Command command = {COMMAND_PLAY, (int32_t)side, .play = {seat->order[0], {x, y}}};
    return sim_check(&scene->rules, &scene->state, &command);
}

void scene_run(Scene *scene, Ticks ticks) {
    for (Ticks i = 0; i < ticks; i++) {
        sim_step(&scene->rules, &scene->state, &scene->queued, &scene->events);
        scene->queued.count = 0;
        assert_nobody_trespasses(&scene->rules, &scene->state);
    }
}

const Event *scene_event(const Scene *scene, EventKind kind, Actor actor) {
    for (int32_t i = 0; i < scene->events.count; i++) {
        const Event *event = &scene->events.items[i];
        if (event->kind == kind && event->side == actor.side && event->id == actor.id) {
            return event;
        }
    }
    return NULL;
}

Ticks scene_run_until(Scene *scene, EventKind kind, Actor actor, Ticks limit) {
    for (Ticks ticks = 1; ticks <= limit; ticks++) {
        scene_run(scene, 1);
        if (scene_event(scene, kind, actor) != NULL) {
            return ticks;
        }
    }
    fail_msg("no event %d about %s unit %d in %d ticks", kind, side_name(actor.side), actor.id,
             limit);
    return limit;
}

const Unit *scene_unit(const Scene *scene, Actor actor) {
    return army_find_unit(&scene->state.armies[actor.side], actor.id);
}

Vec scene_where(const Scene *scene, Actor actor) {
    const Unit *unit = scene_unit(scene, actor);
    assert_non_null(unit);
    return arena_to_world(&scene->rules.arenas[scene->state.arena], actor.side, unit->position);
}

int32_t scene_lost(const Scene *scene, Actor actor) {
    const Unit *unit = scene_unit(scene, actor);
    return unit == NULL ? MAX_AMOUNT : scene->rules.units[unit->kind].health - unit->health;
}

int32_t scene_count(const Scene *scene, Side side, const char *kind) {
    const Army *army = &scene->state.armies[side];
    const int32_t wanted = rules_find_unit(&scene->rules, kind);
    assert_int_not_equal(wanted, NONE);
    int32_t count = 0;
    for (int32_t slot = 0; slot < army->unit_count; slot++) {
        count += army->units[slot].kind == wanted ? 1 : 0;
    }
    return count;
}

void freeze_for_good(Unit *unit) {
    unit->statuses[STATUS_FROZEN].until = MAX_DURATION;
    unit->derived.affected_until = MAX_DURATION;
}

Actor left_tower(Side side) {
    return (Actor){side, 1};
}

Actor right_tower(Side side) {
    return (Actor){side, 2};
}

Actor king_tower(Side side) {
    return (Actor){side, 3};
}

Actor actor_after(Actor actor, int32_t count) {
    return (Actor){actor.side, actor.id + count};
}
