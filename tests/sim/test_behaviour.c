// Passing, lanes and backing off, swept over troops and arenas.
#include "support/testing.h"

#include "sim/reversals.h"
#include "sim/sweep.h"
#include "support/shipped.h"

enum {
    PATIENCE = 60 * SECOND,
    FINISH = 4 * CELL, // past the middle, and short of the queue at a tower
    MOST_REVERSALS = 6 // in any one second; a jitter has up to 30
};

// Without the scene's check of every position, which the other sweeps make.
static void step(Scene *scene) {
    sim_step(&scene->rules, &scene->state, NULL, NULL);
}

static UnitKind *troop_of(Scene *scene, int32_t card) {
    return &scene->rules.units[scene->rules.cards[card].unit];
}

static Actor last_put(const Scene *scene, Side side) {
    return (Actor){side, scene->state.armies[side].last_unit_id};
}

static Cell cell_under(Vec world) {
    return (Cell){world.x / CELL, world.y / CELL};
}

static CellRect around(Cell cell, int32_t cells) {
    return (CellRect){cell.x - cells, cell.y - cells, 2 * cells + 1, 2 * cells + 1};
}

// Restarts the scene after a change to its map.
static void rebuild(Scene *scene) {
    const SimSetup setup = {
        .mode = scene->state.mode, .arena = scene->state.arena, .seat_count = 2, .cheats = true};
    rules_prepare(&scene->rules);
    sim_start(&scene->rules, &setup, &scene->state);
}

static Distance progress(Scene *scene, const Unit *unit) {
    const Cell forward = sweep_arena(scene)->forward;
    return unit->position.x * forward.x + unit->position.y * forward.y;
}

// Passing.

typedef enum {
    ENEMY_COMING,
    ENEMY_STANDING,
    FRIEND_WALKING,
    FRIEND_STANDING,
} Meeting;

static int32_t meetings, touches;

// A wall across the middle, with a gap and its reflection.
static void build_gaps(Arena *arena, int32_t width, int32_t depth) {
    const bool upright = arena->forward.x == 0;
    const int32_t breadth = upright ? arena->width : arena->height;
    const int32_t middle = (upright ? arena->height : arena->width) / 2;
    for (int32_t along = middle - depth; along < middle + depth; along++) {
        for (int32_t i = 0; i < breadth; i++) {
            const int32_t into_gap = min_i32(i, breadth - 1 - i) - breadth / 7;
            arena->terrain[upright ? along : i][upright ? i : along] =
                into_gap >= 0 && into_gap < width ? TERRAIN_GRASS : TERRAIN_WALL;
        }
    }
}

// Gives the walker the body of a troop on the same layer.
static const char *disguise_walker(Scene *scene, Body body, Rng *rng) {
    const Rules *rules = shipped_rules();
    const UnitKind *model = NULL;
    while (model == NULL || model->body != body || model->speed == 0) {
        model = &rules->units[rng_below(rng, rules->unit_count)];
    }
    UnitKind *walker = scene_kind(scene, "walker");
    walker->body = body;
    walker->size = model->size;
    walker->mass = model->mass;
    walker->speed = model->speed;
    walker->jumps = model->jumps;
    walker->deploy_time = 0;
    return model->id;
}

static Ticks walk_to(Scene *scene, const Unit *unit, Distance line) {
    Ticks ticks = 0;
    for (; progress(scene, unit) < line && ticks < PATIENCE; ticks++) {
        step(scene);
    }
    return ticks;
}

static void meet_on_the_way(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    static SimState before;
    const Meeting meeting = (Meeting)(round % 4);
    const int32_t spare = round / 4 % 4 - 1; // cells in a gap; negative for the arena as it is
    UnitKind *kind = troop_of(scene, card);
    kind->targets = REACH_BUILDINGS;
    kind->sight = kind->range = 400;
    kind->min_range = kind->burrow_speed = kind->deploy_time = 0;
    const char *model = disguise_walker(scene, kind->body, rng);
    UnitKind *walker = scene_kind(scene, "walker");
    walker->speed = meeting == ENEMY_STANDING || meeting == FRIEND_STANDING ? 0 : walker->speed;
    Arena *arena = sweep_arena(scene);
    *arena = shipped_rules()->arenas[scene->state.arena];
    if (spare >= 0) {
        build_gaps(arena, max_i32(kind->size, walker->size) + spare, rng_between(rng, 1, 3));
    }
    rebuild(scene);
    if (!arena_can_be_crossed(&scene->rules, arena, max_i32(kind->size, walker->size))) {
        return;
    }
    const CellRect start = arena->forward.x == 0
                               ? (CellRect){0, arena->height / 2 + 3, arena->width, 4}
                               : (CellRect){arena->width / 2 - 7, 0, 3, arena->height};
    sweep_put_within(scene, SIDE_BLUE, card, start, rng);
    const Actor troop = last_put(scene, SIDE_BLUE);
    const Unit *unit = scene_unit(scene, troop);

    // Walking alone gives the time to match, and a place on its way for the other.
    sim_copy(&before, &scene->state);
    const Distance place = meeting == ENEMY_COMING     ? rng_between(rng, 0, FINISH)
                           : meeting == FRIEND_WALKING ? rng_between(rng, -4 * CELL, -CELL)
                                                       : rng_between(rng, -3 * CELL, 2 * CELL);
    Ticks alone = walk_to(scene, unit, place);
    const Cell cell = cell_under(scene_where(scene, troop));
    alone += walk_to(scene, unit, FINISH);
    assert_true(alone < PATIENCE);
    sim_copy(&scene->state, &before);
    const Side side = meeting <= ENEMY_STANDING ? SIDE_RED : SIDE_BLUE;
    if (!sweep_put(scene, side, scene_card(scene, "walker"), cell)) {
        return;
    }

    const Actor other = last_put(scene, side);
    Reversals own = {.at = unit->position};
    Reversals others = {.at = scene_unit(scene, other)->position};
    const Distance touching = (kind->size + walker->size) * HALF_CELL;
    bool touched = false;
    for (Ticks ticks = 0; progress(scene, unit) < FINISH; ticks++) {
        step(scene);
        reversals_watch(&own, unit);
        reversals_watch(&others, scene_unit(scene, other));
        touched |= vec_length_squared(vec_sub(scene_where(scene, troop),
                                              scene_where(scene, other))) < touching * touching;
        const bool is_late = ticks > alone + 3 * SECOND;
        if (is_late || max_i32(own.most_in_a_second, others.most_in_a_second) > MOST_REVERSALS) {
            fail_msg("round %d in %s: %s and %s %s", round, arena->id, kind->id, model,
                     is_late ? "jam" : "jitter");
        }
    }
    assert_nobody_trespasses(&scene->rules, &scene->state);
    meetings++;
    touches += touched ? 1 : 0;
}

TEST(a_troop_that_it_ignores_costs_a_troop_under_three_seconds_and_neither_jitters) {
    for (int32_t i = 0; i < shipped_rules()->arena_count; i++) {
        meetings = touches = 0;
        sweep_troops(shipped_rules()->arenas[i].id, 16, meet_on_the_way);
        assert_true(touches > meetings / 3);
    }
}

TEST(giants_that_meet_in_any_gate_of_the_ruins_are_past_each_other_in_three_seconds) {
    static const int32_t columns[] = {1, 2, 5, 6, 12, 13, 14, 21, 24, 25};
    Scene *scene = sweep_open("ruins");
    int32_t met = 0;
    for (int32_t i = 0; i < COUNT_OF(columns) * 3; i++) {
        sweep_restart(scene);
        const Actor red =
            scene_queue(scene, SIDE_RED, "giant", columns[i / 3] + 1 - i % 3 / 2, 11 + i % 3 % 2);
        const Actor blue = scene_put(scene, SIDE_BLUE, "giant", columns[i / 3], 18);
        Ticks touching = 0;
        for (Ticks left = 14 * SECOND; left > 0; left--) {
            scene_run(scene, 1);
            const Vec offset = vec_sub(scene_where(scene, red), scene_where(scene, blue));
            touching += vec_length(offset) < 2 * CELL ? 1 : 0;
        }
        met += touching > 0 ? 1 : 0;
        assert_in_range(touching, 0, 3 * SECOND);
        assert_true(scene_where(scene, blue).y < 12 * CELL);
        assert_true(scene_where(scene, red).y > 18 * CELL);
    }
    assert_true(met >= 20);
}

TEST(a_tank_in_a_gap_keeps_out_those_that_fight_it_and_they_hold_it_up) {
    Scene *scene = sweep_open("meadow");
    build_gaps(sweep_arena(scene), 2, 4);
    scene_kind(scene, "giant")->health = scene_kind(scene, "juggernaut")->health = PROP_HEALTH;
    rebuild(scene);
    const Actor red = scene_queue(scene, SIDE_RED, "juggernaut", 5, 12);
    const Actor blue = scene_put(scene, SIDE_BLUE, "giant", 4, 17);
    for (Ticks left = 8 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        assert_true(scene_where(scene, blue).y - scene_where(scene, red).y > 1800);
    }
}

TEST(on_open_ground_troops_go_round_each_other_and_not_through) {
    static const char *const cards[] = {"giant", "hog_rider", "golem"};
    for (int32_t i = 0; i < COUNT_OF(cards); i++) {
        Scene *scene = sweep_open("meadow");
        const Actor red = scene_queue(scene, SIDE_RED, "giant", 6, 10);
        const Actor blue = scene_put(scene, SIDE_BLUE, cards[i], 5, 19);
        const Distance touching = CELL + scene_unit(scene, blue)->derived.half;
        Distance nearest = touching;
        for (Ticks left = 10 * SECOND; left > 0; left--) {
            scene_run(scene, 1);
            const Vec offset = vec_sub(scene_where(scene, red), scene_where(scene, blue));
            nearest = min_i32(nearest, vec_length(offset));
        }
        assert_in_range(nearest, touching * 2 / 3, touching - 1);
        assert_true(scene_where(scene, blue).y < scene_where(scene, red).y);
    }
}

TEST(a_queue_for_one_target_does_not_become_a_heap) {
    Scene *scene = sweep_open("meadow");
    build_gaps(sweep_arena(scene), 1, 4);
    rebuild(scene);
    scene_put(scene, SIDE_RED, "dummy", 4, 13);
    scene_kind(scene, "dummy")->mass = MAX_MASS;
    const Actor first = scene_put(scene, SIDE_BLUE, "knight", 4, 16);
    const Actor second = scene_put(scene, SIDE_BLUE, "knight", 4, 18);
    for (Ticks left = 8 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        assert_true(scene_where(scene, second).y - scene_where(scene, first).y > 700);
    }
    assert_int_equal(scene_unit(scene, first)->activity, ACTIVITY_ATTACKING);
}

// Lanes.

static Distance across(Scene *scene, Vec world) {
    const Arena *arena = sweep_arena(scene);
    const Vec own = arena_from_world(arena, SIDE_BLUE, world);
    return arena->forward.x * own.y - arena->forward.y * own.x;
}

static void destroy(Scene *scene, Actor building) {
    const Cell cell = cell_under(scene_where(scene, building));
    scene->state.armies[building.side]
        .units[scene_unit(scene, building) - scene->state.armies[building.side].units]
        .health = 1;
    scene_put(scene, side_other(building.side), "tap", cell.x, cell.y);
    assert_null(scene_unit(scene, building));
}

static TowerRole role_of(const Scene *scene, EntityId red) {
    return scene->rules.units[scene_unit(scene, (Actor){SIDE_RED, red})->kind].tower;
}

// Red's princess tower on this side of blue's field, or else its king.
static EntityId tower_of_half(Scene *scene, int32_t half) {
    EntityId king = NO_ID;
    for (Actor tower = {SIDE_RED, 1}; tower.id <= sweep_arena(scene)->tower_count; tower.id++) {
        if (scene_unit(scene, tower) == NULL) {
            continue;
        }
        if (role_of(scene, tower.id) == TOWER_KING) {
            king = tower.id;
        } else if (across(scene, scene_where(scene, tower)) * half > 0) {
            return tower.id;
        }
    }
    return king;
}

static void march(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    const Arena *arena = sweep_arena(scene);
    if (round % 3 != 0 && arena->tower_count > 1) {
        destroy(scene, (Actor){SIDE_RED, round % 3});
    }
    // Every other round starts beside the middle, and is jostled over it.
    const bool jostled = round % 2 == 1 && arena->forward.x == 0;
    const CellRect middle = {arena->width / 2 - 2, arena->home.y, 4, arena->home.height};
    troop_of(scene, card)->burrow_speed = 0;
    const Cell cell = sweep_put_within(scene, SIDE_BLUE, card, jostled ? middle : arena->home, rng);
    const int32_t half =
        across(scene, (Vec){cell.x * CELL + HALF_CELL, cell.y * CELL + HALF_CELL}) < 0 ? -1 : 1;
    const EntityId own = tower_of_half(scene, half);
    const Actor troop = last_put(scene, SIDE_BLUE);
    Unit *unit =
        &scene->state.armies[SIDE_BLUE].units[scene->state.armies[SIDE_BLUE].unit_count - 1];
    bool shoved = false;
    for (Ticks ticks = 0; unit->activity != ACTIVITY_ATTACKING; ticks++) {
        const Distance out = across(scene, scene_where(scene, troop)) * half;
        if (jostled && !shoved && unit->target != NO_ID && out > 0 && out < 2 * CELL &&
            abs_i32(unit->position.y) < 2 * CELL) {
            unit->velocity.x = -half * 20 * CELL;
            shoved = true;
        }
        // The king may be nearer, once it is in sight.
        const bool strays = unit->target != NO_ID && unit->target != own &&
                            role_of(scene, unit->target) != TOWER_KING;
        if (strays || ticks == PATIENCE || (!shoved && out < -2 * CELL)) {
            fail_msg("round %d in %s: %s from %d, %d is %d off the middle, after tower %d", round,
                     arena->id, troop_of(scene, card)->id, cell.x, cell.y, out, unit->target);
        }
        const bool starts = unit->target == NO_ID;
        step(scene);
        if (starts && unit->activity == ACTIVITY_WALKING) {
            assert_int_equal(unit->target, own);
        }
    }
}

TEST(every_troop_keeps_to_its_half_whichever_tower_has_fallen) {
    sweep_every_arena(18, march);
}

TEST(a_giant_behind_a_fallen_lane_takes_that_bridge_to_the_king) {
    Scene *scene = sweep_open("meadow");
    destroy(scene, right_tower(SIDE_RED));
    const Actor giant = scene_put(scene, SIDE_BLUE, "giant", 8, 28);
    walk_to(scene, scene_unit(scene, giant), 0);
    assert_true(scene_where(scene, giant).x < 8 * CELL);
    assert_int_equal(scene_unit(scene, giant)->target, king_tower(SIDE_RED).id);
}

TEST(a_troop_drawn_over_the_middle_belongs_to_the_other_half) {
    static const char *const lures[][2] = {
        {"giant", "hut"}, {"knight", "dummy"}, {"balloon", "hut"}};
    for (int32_t i = 0; i < COUNT_OF(lures); i++) {
        Scene *scene = sweep_open("meadow");
        const Actor troop = scene_put(scene, SIDE_BLUE, lures[i][0], 12, 19);
        scene_run(scene, 40);
        assert_int_equal(scene_unit(scene, troop)->target, right_tower(SIDE_RED).id);
        const Actor lure = scene_put(scene, SIDE_RED, lures[i][1], 17, 19);
        scene_run_until(scene, EVENT_ATTACKED, troop, 10 * SECOND);
        destroy(scene, lure);
        scene_run(scene, 1);
        assert_int_equal(scene_unit(scene, troop)->target, left_tower(SIDE_RED).id);
    }
}

#define OPEN_ROWS "row = ............................\nrow = ............................\n"

TEST(lanes_hold_in_a_sideways_arena_with_five_towers) {
    Scene *scene = scene_open_with(
        "wide", NULL,
        "[mode wide]\nlike = royale\narenas = wide\n"
        "[arena wide]\nforward = right\nhome = 0 0 12 16\ntower = princess_tower 7 0\n"
        "tower = princess_tower 2 0\ntower = princess_tower 7 13\ntower = princess_tower 2 13\n"
        "tower = king_tower 0 6\n" OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS OPEN_ROWS
            OPEN_ROWS OPEN_ROWS);
    scene_disarm_towers(scene);
    scene_kind(scene, "walker")->sight = 0;
    // Red's towers 3 and 4 are in the top half.
    static const EntityId in_turn[] = {3, 4, 5};
    const Actor top = scene_put(scene, SIDE_BLUE, "walker", 5, 7);
    const Actor bottom = scene_put(scene, SIDE_BLUE, "walker", 5, 8);
    for (int32_t i = 0; i < COUNT_OF(in_turn); i++) {
        scene_run(scene, 2 * SECOND);
        assert_int_equal(scene_unit(scene, top)->target, in_turn[i]);
        assert_int_equal(scene_unit(scene, bottom)->target, 1);
        destroy(scene, (Actor){SIDE_RED, in_turn[i]});
    }
}

TEST(a_half_with_no_tower_marches_on_the_other_while_the_king_is_locked) {
    Scene *scene = sweep_open("meadow");
    Arena *arena = sweep_arena(scene);
    arena->towers[1] = arena->towers[2];
    arena->tower_count = 2;
    rebuild(scene);
    const Actor knight = scene_put(scene, SIDE_BLUE, "knight", 5, 18);
    scene_run_until(scene, EVENT_ATTACKED, knight, 30 * SECOND);
    assert_int_equal(scene_unit(scene, knight)->target, 1);
}

// Backing off.

static const char gun[] = "[card gun]\ncost = 3\nunit = gun\n"
                          "[unit gun]\nlike = musketeer\nhealth = 9000\nmin_range = 3\n";

TEST(a_troop_too_close_to_the_last_tower_steps_back_and_shoots) {
    Scene *scene = scene_open_quiet(gun);
    destroy(scene, left_tower(SIDE_RED));
    destroy(scene, right_tower(SIDE_RED));
    scene_put(scene, SIDE_BLUE, "gun", 13, 5);
    scene_run(scene, 5 * SECOND);
    assert_true(scene_lost(scene, king_tower(SIDE_RED)) > 0);
}

// Half of the rounds start in a corner or against the edge, and all among huts.
static void start_too_close(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    const Arena *arena = sweep_arena(scene);
    UnitKind *kind = troop_of(scene, card);
    kind->targets = REACH_ALL;
    kind->on_special = NONE;
    kind->min_range = rng_between(rng, CELL, 4 * CELL);
    kind->range = kind->min_range + rng_between(rng, 200, 2 * CELL);
    kind->burrow_speed = 0;
    const CellRect edge = {0, arena->height - 2, round % 4 == 1 ? 5 : arena->width, 2};
    const Cell cell =
        sweep_put_within(scene, SIDE_BLUE, card, round % 2 == 1 ? edge : arena->home, rng);
    const Actor troop = last_put(scene, SIDE_BLUE);
    sweep_put_within(scene, SIDE_RED,
                     scene_card(scene, round % 3 == 0 || kind->body == BODY_AIR ? "kite" : "dummy"),
                     around(cell, 1), rng);
    const Actor enemy = last_put(scene, SIDE_RED);
    const Cell near = {cell.x + rng_between(rng, -3, 2), cell.y - 3};
    sweep_put(scene, SIDE_BLUE, scene_card(scene, "hut"), near);

    const Unit *unit = scene_unit(scene, troop);
    Reversals seen = {.at = unit->position};
    const Ticks limit =
        kind->deploy_time + SECOND + 3 * (kind->min_range + CELL) * SECOND / kind->speed;
    for (Ticks ticks = 0; unit->swing == 0 && unit->reload == 0; ticks++) {
        step(scene);
        reversals_watch(&seen, unit);
        if (ticks == limit || seen.total > 4) {
            fail_msg("round %d in %s: %s from %d, %d %s", round, arena->id, kind->id, cell.x,
                     cell.y, ticks == limit ? "never shoots" : "dithers");
        }
    }
    const Footprint body = {scene_where(scene, troop), unit_footprint(unit).half};
    const Footprint target = {scene_where(scene, enemy), {HALF_CELL, HALF_CELL}};
    assert_true(unit->target != enemy.id || footprint_gap_squared(body, target) >=
                                                (kind->min_range - 200) * (kind->min_range - 200));
    scene_run_until(scene, EVENT_ATTACKED, troop, kind->hit_every + SECOND);
}

TEST(any_troop_given_a_least_range_backs_off_from_anywhere_without_dithering) {
    sweep_every_arena(12, start_too_close);
}

TEST(a_troop_backs_off_from_a_slower_pursuer_between_shots) {
    Scene *scene = scene_open_quiet(gun);
    scene_kind(scene, "juggernaut")->health = PROP_HEALTH;
    scene_kind(scene, "juggernaut")->speed = 700;
    const Actor chaser = scene_queue(scene, SIDE_RED, "juggernaut", 10, 18);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 12, 18);
    Reversals seen = {.at = scene_unit(scene, troop)->position};
    int32_t shots = 0;
    for (Ticks left = 20 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        reversals_watch(&seen, scene_unit(scene, troop));
        shots += scene_event(scene, EVENT_ATTACKED, troop) != NULL ? 1 : 0;
    }
    assert_true(shots >= 6 && scene_lost(scene, chaser) > 0);
    assert_in_range(seen.total, 0, 4);
}

TEST(a_troop_with_something_to_shoot_stands_its_ground) {
    Scene *scene = scene_open_quiet(gun);
    const Actor near = scene_put(scene, SIDE_RED, "dummy", 12, 19);
    const Actor far = scene_put(scene, SIDE_RED, "dummy", 18, 20);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 13, 20);
    scene_run(scene, 5 * SECOND);
    assert_int_equal(scene_where(scene, troop).x, 13500);
    assert_int_equal(scene_lost(scene, near), 0);
    assert_true(scene_lost(scene, far) > 0);
}

TEST(a_troop_with_no_room_to_back_off_stands_still_and_holds_its_fire) {
    Scene *scene = scene_open_quiet(gun);
    const Actor enemy = scene_put(scene, SIDE_RED, "dummy", 1, 28);
    const Actor troop = scene_put(scene, SIDE_BLUE, "gun", 0, 29);
    scene_put(scene, SIDE_BLUE, "hut", 0, 26);
    scene_put(scene, SIDE_BLUE, "hut", 2, 28);
    scene_run(scene, 5 * SECOND);
    Reversals seen = {.at = scene_unit(scene, troop)->position};
    for (Ticks left = 10 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        reversals_watch(&seen, scene_unit(scene, troop));
    }
    assert_in_range(seen.total, 0, 2);
    assert_int_equal(scene_lost(scene, enemy), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_troop_that_it_ignores_costs_a_troop_under_three_seconds_and_neither_jitters),
        cmocka_unit_test(
            giants_that_meet_in_any_gate_of_the_ruins_are_past_each_other_in_three_seconds),
        cmocka_unit_test(a_tank_in_a_gap_keeps_out_those_that_fight_it_and_they_hold_it_up),
        cmocka_unit_test(on_open_ground_troops_go_round_each_other_and_not_through),
        cmocka_unit_test(a_queue_for_one_target_does_not_become_a_heap),
        cmocka_unit_test(every_troop_keeps_to_its_half_whichever_tower_has_fallen),
        cmocka_unit_test(a_giant_behind_a_fallen_lane_takes_that_bridge_to_the_king),
        cmocka_unit_test(a_troop_drawn_over_the_middle_belongs_to_the_other_half),
        cmocka_unit_test(lanes_hold_in_a_sideways_arena_with_five_towers),
        cmocka_unit_test(a_half_with_no_tower_marches_on_the_other_while_the_king_is_locked),
        cmocka_unit_test(a_troop_too_close_to_the_last_tower_steps_back_and_shoots),
        cmocka_unit_test(any_troop_given_a_least_range_backs_off_from_anywhere_without_dithering),
        cmocka_unit_test(a_troop_backs_off_from_a_slower_pursuer_between_shots),
        cmocka_unit_test(a_troop_with_something_to_shoot_stands_its_ground),
        cmocka_unit_test(a_troop_with_no_room_to_back_off_stands_still_and_holds_its_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
