// The tactics that Courtyard is laid out for, with the shipped cards.
#include "support/testing.h"

#include "sim/scene.h"

enum {
    FIGHT_TICKS = 60 * SECOND,
    CENTRE_LINE = 14 * CELL,
};

static Scene *open_on(const char *arena) {
    return scene_open_with("royale", arena, NULL);
}

static const Arena *arena_of(const Scene *scene) {
    return &scene->rules.arenas[scene->state.arena];
}

static Terrain expected_terrain(int32_t x, int32_t y) {
    if (x <= 2 || x >= 25) {
        return TERRAIN_WALL;
    }
    if (y != 14 && y != 15) {
        return TERRAIN_GRASS;
    }
    return (x >= 6 && x <= 10) || (x >= 17 && x <= 21) ? TERRAIN_BRIDGE : TERRAIN_WATER;
}

static void expect_square(const Scene *scene, Actor tower, Cell corner, int32_t size) {
    const Vec centre = scene_where(scene, tower);
    assert_int_equal(2 * scene_unit(scene, tower)->derived.half, size * CELL);
    assert_int_equal(centre.x, corner.x * CELL + size * CELL / 2);
    assert_int_equal(centre.y, corner.y * CELL + size * CELL / 2);
}

TEST(the_walls_the_river_and_the_towers_stand_where_they_must) {
    const Vec meadow_king = scene_where(open_on("meadow"), king_tower(SIDE_RED));
    const Scene *scene = open_on("courtyard");
    const Arena *arena = arena_of(scene);
    assert_int_equal(arena->width, 28);
    assert_int_equal(arena->height, 30);
    for (int32_t y = 0; y < arena->height; y++) {
        for (int32_t x = 0; x < arena->width; x++) {
            const Terrain terrain = arena->terrain[y][x];
            assert_int_equal(terrain == TERRAIN_ROAD ? TERRAIN_GRASS : terrain,
                             expected_terrain(x, y));
        }
    }
    expect_square(scene, right_tower(SIDE_RED), (Cell){7, 5}, 3);
    expect_square(scene, left_tower(SIDE_RED), (Cell){18, 5}, 3);
    expect_square(scene, king_tower(SIDE_RED),
                  (Cell){meadow_king.x / CELL - 2, meadow_king.y / CELL - 2}, 4);
}

static bool attacks(const Scene *scene, Actor attacker, Actor target) {
    const Unit *unit = scene_unit(scene, attacker);
    return unit != NULL && unit->target == target.id &&
           scene_event(scene, EVENT_ATTACKED, attacker) != NULL;
}

// Whether the attacker turns on a Cannon there, and both towers fire on it before that falls.
static bool is_pulled_under_both(Scene *scene, Actor attacker, Cell cell) {
    const Actor cannon = scene_put(scene, SIDE_BLUE, "cannon", cell.x, cell.y);
    bool pulled = false;
    bool left = false;
    bool right = false;
    while (scene_unit(scene, attacker) != NULL && scene_unit(scene, cannon) != NULL &&
           scene_lost(scene, left_tower(SIDE_BLUE)) == 0 && !(pulled && left && right)) {
        scene_run(scene, 1);
        pulled = pulled || attacks(scene, attacker, cannon);
        left = left || attacks(scene, left_tower(SIDE_BLUE), attacker);
        right = right || attacks(scene, right_tower(SIDE_BLUE), attacker);
    }
    return pulled && left && right;
}

// Of all the cells for a Cannon, against a card that comes down the middle of the left lane.
static int32_t count_centre_pulls(const char *arena, const char *card) {
    static SimState coming;
    Scene *scene = open_on(arena);
    const int32_t lane = scene_where(scene, left_tower(SIDE_BLUE)).x / CELL;
    const Actor attacker = scene_put(scene, SIDE_RED, card, lane, 11);
    scene_run(scene, SECOND);
    sim_copy(&coming, &scene->state);
    const CellRect home = arena_of(scene)->home;
    int32_t count = 0;
    for (int32_t i = 0; i < home.width * home.height; i++) {
        const Cell cell = {home.x + i % home.width, home.y + i / home.width};
        sim_copy(&scene->state, &coming);
        count += scene_try(scene, SIDE_BLUE, "cannon", cell.x, cell.y) == REFUSAL_NONE &&
                 is_pulled_under_both(scene, attacker, cell);
    }
    return count;
}

TEST(a_building_in_the_centre_brings_a_hog_rider_under_both_towers) {
    assert_true(count_centre_pulls("courtyard", "hog_rider") >= 12);
    assert_int_equal(count_centre_pulls("meadow", "hog_rider"), 0);
}

TEST(a_building_in_the_centre_brings_a_giant_under_both_towers) {
    assert_true(count_centre_pulls("courtyard", "giant") >= 12);
    assert_int_equal(count_centre_pulls("meadow", "giant"), 0);
}

// Whether the troop, put there, draws the Juggernaut over the centre line and off the left tower.
static bool is_kited(Scene *scene, Actor juggernaut, const char *card, Cell cell) {
    scene_put(scene, SIDE_BLUE, card, cell.x, cell.y);
    bool crossed = false;
    while (scene_unit(scene, juggernaut) != NULL && scene_lost(scene, left_tower(SIDE_BLUE)) == 0) {
        crossed = crossed || scene_where(scene, juggernaut).x > CENTRE_LINE;
        scene_run(scene, 1);
    }
    return crossed && scene_unit(scene, juggernaut) == NULL;
}

// Of the cells in front of the towers, as she leaves the left bridge, `inset` from its middle.
static int32_t count_kites(const char *arena, const char *card, int32_t inset) {
    static SimState coming;
    Scene *scene = open_on(arena);
    assert_true(scene->rules.cards[scene_card(scene, card)].cost <= 3);
    const int32_t lane = scene_where(scene, left_tower(SIDE_BLUE)).x / CELL;
    const Actor juggernaut = scene_put(scene, SIDE_RED, "juggernaut", lane + inset, 10);
    scene_run(scene, 6 * SECOND);
    sim_copy(&coming, &scene->state);
    int32_t count = 0;
    for (int32_t y = 16; y <= 20; y++) {
        for (int32_t x = 10; x <= 18; x++) {
            sim_copy(&scene->state, &coming);
            count += is_kited(scene, juggernaut, card, (Cell){x, y});
        }
    }
    return count;
}

TEST(a_cheap_troop_kites_a_juggernaut_into_the_other_lane) {
    assert_true(count_kites("courtyard", "archers", 0) >= 1);
    assert_true(count_kites("courtyard", "archers", 2) >= 5);
    assert_int_equal(count_kites("meadow", "archers", 2), 0);
}

// The health that blue's towers lose to a card in the left lane. `defender` may be NULL.
static int32_t tower_loss(const char *attacker, const char *defender, Ticks after, Cell cell) {
    Scene *scene = open_on("courtyard");
    const Actor first = scene_put(scene, SIDE_RED, attacker, 8, 10);
    scene_run(scene, after);
    if (defender != NULL) {
        scene_put(scene, SIDE_BLUE, defender, cell.x, cell.y);
    }
    while (scene_unit(scene, first) != NULL) {
        assert_true(scene->state.tick < FIGHT_TICKS);
        scene_run(scene, 1);
    }
    int32_t loss = scene_lost(scene, king_tower(SIDE_BLUE));
    for (int32_t i = 0; i < 2; i++) {
        loss += min_i32(scene_lost(scene, actor_after(left_tower(SIDE_BLUE), i)),
                        scene_kind(scene, "princess_tower")->health);
    }
    return loss;
}

// The careless one is in the attacker's way at the same moment, so it still helps.
TEST(a_good_placement_saves_a_third_more_tower_health_than_a_careless_one) {
    static const struct {
        const char *attacker, *defender;
        Ticks after;
        Cell good, careless;
    } defences[] = {
        {"giant", "cannon", 3 * SECOND, {14, 18}, {8, 18}},
        {"juggernaut", "archers", 6 * SECOND, {14, 18}, {8, 19}},
        {"lancer", "harpooner", 2 * SECOND, {14, 20}, {8, 18}},
        {"duelist", "skeletons", SECOND, {9, 21}, {8, 16}},
    };
    for (int32_t i = 0; i < COUNT_OF(defences); i++) {
        const char *attacker = defences[i].attacker;
        const char *defender = defences[i].defender;
        const Ticks after = defences[i].after;
        const int32_t unanswered = tower_loss(attacker, NULL, after, (Cell){0});
        const int32_t good = unanswered - tower_loss(attacker, defender, after, defences[i].good);
        const int32_t careless =
            unanswered - tower_loss(attacker, defender, after, defences[i].careless);
        if (careless <= 0 || 3 * good < 4 * careless) {
            fail_msg("%s against %s saves %d, and carelessly %d", defender, attacker, good,
                     careless);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_walls_the_river_and_the_towers_stand_where_they_must),
        cmocka_unit_test(a_building_in_the_centre_brings_a_hog_rider_under_both_towers),
        cmocka_unit_test(a_building_in_the_centre_brings_a_giant_under_both_towers),
        cmocka_unit_test(a_cheap_troop_kites_a_juggernaut_into_the_other_lane),
        cmocka_unit_test(a_good_placement_saves_a_third_more_tower_health_than_a_careless_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
