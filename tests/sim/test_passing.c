// Troops that ignore each other get past, swept over troops and arenas.
#include "support/testing.h"

#include "sim/reversals.h"
#include "sim/sweep.h"
#include "support/shipped.h"

enum {
    FINISH = 4 * CELL, // past the middle, and short of the queue at a tower
    MOST_REVERSALS = 6 // in any one second; a jitter has up to 30
};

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

static void meet_on_the_way(Scene *scene, int32_t card, Rng *rng, int32_t round) {
    static SimState before;
    const Meeting meeting = (Meeting)(round % 4);
    const int32_t spare = round / 4 % 4 - 1; // cells in a gap; negative for the arena as it is
    UnitKind *kind = sweep_troop_of(scene, card);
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
    sweep_rebuild(scene);
    if (!arena_can_be_crossed(&scene->rules, arena, max_i32(kind->size, walker->size))) {
        return;
    }
    const CellRect start = arena->forward.x == 0
                               ? (CellRect){0, arena->height / 2 + 3, arena->width, 4}
                               : (CellRect){arena->width / 2 - 7, 0, 3, arena->height};
    sweep_put_within(scene, SIDE_BLUE, card, start, rng);
    const Actor troop = sweep_last_put(scene, SIDE_BLUE);
    const Unit *unit = scene_unit(scene, troop);

    // Walking alone gives the time to match, and a place on its way for the other.
    sim_copy(&before, &scene->state);
    const Distance place = meeting == ENEMY_COMING     ? rng_between(rng, 0, FINISH)
                           : meeting == FRIEND_WALKING ? rng_between(rng, -4 * CELL, -CELL)
                                                       : rng_between(rng, -3 * CELL, 2 * CELL);
    Ticks alone = sweep_walk_to(scene, unit, place);
    const Cell cell = sweep_cell_under(scene_where(scene, troop));
    alone += sweep_walk_to(scene, unit, FINISH);
    assert_true(alone < SWEEP_PATIENCE);
    sim_copy(&scene->state, &before);
    const Side side = meeting <= ENEMY_STANDING ? SIDE_RED : SIDE_BLUE;
    if (!sweep_put(scene, side, scene_card(scene, "walker"), cell)) {
        return;
    }

    const Actor other = sweep_last_put(scene, side);
    Reversals own = {.at = unit->position};
    Reversals others = {.at = scene_unit(scene, other)->position};
    const Distance touching = (kind->size + walker->size) * HALF_CELL;
    bool touched = false;
    for (Ticks ticks = 0; sweep_progress(scene, unit) < FINISH; ticks++) {
        sweep_step(scene);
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
    sweep_rebuild(scene);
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
    sweep_rebuild(scene);
    scene_kind(scene, "dummy")->mass = MAX_MASS;
    scene_put(scene, SIDE_RED, "dummy", 4, 13);
    const Actor first = scene_put(scene, SIDE_BLUE, "knight", 4, 16);
    const Actor second = scene_put(scene, SIDE_BLUE, "knight", 4, 18);
    for (Ticks left = 8 * SECOND; left > 0; left--) {
        scene_run(scene, 1);
        assert_true(scene_where(scene, second).y - scene_where(scene, first).y > 700);
    }
    assert_int_equal(scene_unit(scene, first)->activity, ACTIVITY_ATTACKING);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
