// The mechanics of the rules, on a mod's cards that have no art. The middle of Meadow's river is
// out of every tower's reach.
#include "gfx/canvas_rig.h"
#include "support/testing.h"
#include "view/card_face.h"
#include "view/studio.h"

enum {
    X = 13,
    NEAR = 18,
    FAR = 12,
    SECOND = TICKS_PER_SECOND,
};

static const char mod[] =
    "[unit angler]\nhealth = 900\nspeed = 0.1\ntargets = ground, buildings\nsight = 7\nrange = 1\n"
    "on_attack = damage 1\nspecial_min_range = 3\nspecial_range = 7\nspecial_wind_up = 1\n"
    "on_special = home speed=6 | reel speed=3\n"
    "[unit darter]\nlike = angler\non_special = dash speed=6 | damage 1\n"
    "[unit jumper]\nlike = angler\non_special = leap speed=4 | area radius=2 | damage 1\n"
    "[unit mole]\nbody = building\nhealth = 900\nhides = yes\ntargets = ground\nrange = 2\n"
    "on_attack = damage 1\n"
    "[unit hero]\nlike = post\ngather_range = 9\ngather_limit = 5\n"
    "[card angler]\ncost = 1\nunit = angler\n[card darter]\ncost = 1\nunit = darter\n"
    "[card jumper]\ncost = 1\nunit = jumper\n[card mole]\ncost = 1\nunit = mole\n"
    "[card commoner]\ncost = 1\nunit = hero\n"
    "[card hero]\ncost = 1\nunit = hero\nability_name = Hide\nability_cost = 1\n"
    "ability_cooldown = 5\non_ability = cloak 3\n"
    "[card twin]\ncost = 1\non_cast = area radius=1 | copy health=1\n"
    "[card pick]\ncost = 1\non_cast = area radius=4 | strongest 1 | damage 1\n"
    "[card slay]\ncost = 1\non_cast = area radius=1 | damage 5000\n"
    "[card rink]\ncost = 1\non_cast = ford size=3x3 time=6\n"
    "[card again]\nname = Again\ncost = 1\non_cast = echo\n";

static Studio *duel(const char *card) {
    Studio *studio = studio_open("royale", mod);
    studio_put(studio, SIDE_BLUE, card, X, NEAR);
    studio_put(studio, SIDE_RED, "post", X, FAR);
    studio_step(studio, 1);
    return studio;
}

static void run_until(Studio *studio, Side side, Activity activity) {
    while (studio_newest(studio, side)->activity != activity) {
        assert_true(studio->state.tick < 10 * SECOND);
        studio_step(studio, 1);
    }
}

static int32_t seen(Studio *studio, int32_t x, int32_t y, Colour colour) {
    studio_paint(studio);
    return studio_count(studio, studio_cell(studio, x, y), colour);
}

static TeamColours friends(void) {
    return theme_team(true, false);
}

static const Mark *on_field(Studio *studio, uint32_t glyph) {
    studio_draw(studio);
    return studio_find(studio, studio->scene.layout.field, glyph);
}

TEST(a_wind_up_fills_a_line_and_a_hook_keeps_its_rope_through_the_drag) {
    Studio *studio = duel("angler");
    const Colour rope = COLOUR_RGB(art_plain_effect().fade.rgb);
    run_until(studio, SIDE_BLUE, ACTIVITY_ATTACKING);
    studio_step(studio, SECOND / 2);
    assert_true(seen(studio, X, NEAR - 2, friends().light) > 0);
    assert_int_equal(seen(studio, X, FAR + 2, friends().light), 0);
    assert_int_equal(seen(studio, X, NEAR - 2, rope), 0);
    studio_step(studio, SECOND + 3);
    assert_true(seen(studio, X, NEAR - 2, rope) > 0);
    assert_int_equal(seen(studio, X, FAR + 1, rope), 0);
    run_until(studio, SIDE_RED, ACTIVITY_DRAGGED);
    studio_step(studio, 5);
    view_reset(studio->view, &studio->state); // as after a seek
    assert_true(seen(studio, X, NEAR - 2, rope) > 0);
    studio_step(studio, 3 * SECOND);
    assert_int_equal(seen(studio, X, NEAR - 2, rope), 0);
    studio_close(studio);
}

TEST(a_dash_leaves_ghosts_that_fade) {
    Studio *studio = duel("darter");
    const Box behind = layout_cells_box(&studio->scene.layout, (CellRect){X, FAR + 3, 1, 2});
    run_until(studio, SIDE_BLUE, ACTIVITY_DASHING);
    run_until(studio, SIDE_BLUE, ACTIVITY_IDLE);
    studio_draw(studio);
    assert_non_null(studio_find(studio, behind, 'D'));
    studio_step(studio, SECOND);
    studio_draw(studio);
    assert_null(studio_find(studio, behind, 'D'));
    studio_close(studio);
}

TEST(a_leap_rises_over_its_shadow_and_rings_its_landing) {
    Studio *studio = duel("jumper");
    const Colour ring = colour_mix(friends().light, friends().body, 40);
    assert_int_equal(seen(studio, X + 2, FAR + 1, ring), 0);
    const int32_t lit = studio_brightness(studio, studio_cell(studio, X, NEAR - 2));
    run_until(studio, SIDE_BLUE, ACTIVITY_LEAPING);
    studio_step(studio, SECOND / 2);
    assert_true(seen(studio, X + 2, FAR + 1, ring) > 0);
    assert_true(studio_brightness(studio, studio_cell(studio, X, NEAR - 2)) < lit * 2 / 3);
    assert_true(on_field(studio, 'J')->box.y < studio_cell(studio, X, NEAR - 4).y);
    studio_close(studio);
}

static void use_ability(Studio *studio) {
    command_list_add(&studio->commands, (Command){.kind = COMMAND_ABILITY, .seat = 0});
    studio_step(studio, 5);
}

TEST(a_champion_is_gilded_names_its_ability_and_is_seen_by_both_when_cloaked) {
    Studio *studio = duel("hero");
    studio_put(studio, SIDE_BLUE, "commoner", X + 3, NEAR);
    studio_step(studio, 2 * SECOND);
    assert_true(seen(studio, X, NEAR - 1, THEME_GOLD) > 20);
    assert_int_equal(seen(studio, X + 3, NEAR - 1, THEME_GOLD), 0);
    use_ability(studio);
    for (Side near = SIDE_BLUE; near <= SIDE_RED; near++) {
        studio->scene.layout = layout_make(LAYOUT_SOLO, studio->rules, &studio->state, near);
        assert_int_equal(seen(studio, X, NEAR, theme_team(near == SIDE_BLUE, false).body), 0);
        assert_non_null(studio_find(studio, studio_cell(studio, X, NEAR), 'H'));
        assert_true(canvas_shows(&studio->canvas, "Hide"));
    }
    studio_close(studio);
}

TEST(a_champions_card_is_gold_at_every_size) {
    Studio *studio = studio_open("royale", mod);
    const Box boxes[] = {box_cells(0, 0, 5, 4), box_cells(0, 0, 5, 3), box_cells(0, 0, 2, 1)};
    for (int32_t i = 0; i < 2 * COUNT_OF(boxes); i++) {
        const int32_t card = rules_find_card(studio->rules, i % 2 == 0 ? "hero" : "commoner");
        canvas_clear(&studio->canvas, THEME_BACKGROUND);
        card_draw_face(&studio->canvas, boxes[i / 2], studio->rules, studio->art, card,
                       (CardLook){0});
        studio->frame = composer_compose(studio->composer, &studio->canvas, STUDIO_CELL);
        assert_int_equal(studio_count(studio, boxes[i / 2], THEME_GOLD) > 20, i % 2 == 0);
    }
    studio_close(studio);
}

TEST(a_soul_flies_to_its_gatherer_and_is_counted) {
    Studio *studio = duel("hero");
    const uint32_t soul = 0x263B;
    studio_step(studio, 2 * SECOND);
    assert_null(on_field(studio, soul));
    studio_put(studio, SIDE_BLUE, "slay", X, FAR);
    studio_step(studio, 2);
    assert_true(on_field(studio, soul)->box.y < studio_cell(studio, X, FAR + 1).y);
    studio_step(studio, 15);
    assert_true(on_field(studio, soul)->box.y > studio_cell(studio, X, NEAR - 3).y);
    studio_step(studio, SECOND);
    studio_paint(studio);
    const uint64_t one = studio_hash(studio, box_inset(studio_cell(studio, X, NEAR), -DOTS));
    studio_newest(studio, SIDE_BLUE)->souls = 2;
    studio_paint(studio);
    assert_int_not_equal(studio_hash(studio, box_inset(studio_cell(studio, X, NEAR), -DOTS)), one);
    studio_close(studio);
}

TEST(a_building_is_a_hatch_until_an_enemy_comes_near) {
    Studio *studio = duel("mole");
    studio_step(studio, 2 * SECOND);
    const Colour plate = colour_mix(friends().dark, friends().body, 45);
    assert_int_equal(seen(studio, X, NEAR, plate), 0);
    assert_non_null(studio_find(studio, studio_cell(studio, X, NEAR), 0x2261));
    studio_put(studio, SIDE_RED, "post", X + 2, NEAR);
    studio_step(studio, 3);
    const int32_t rising = seen(studio, X, NEAR, plate);
    studio_step(studio, SECOND);
    assert_true(seen(studio, X, NEAR, plate) > rising + 50);
    assert_null(studio_find(studio, studio_cell(studio, X, NEAR), 0x2261));
    studio_close(studio);
}

TEST(a_copy_is_pale_and_whole_at_one_health) {
    Studio *studio = duel("post");
    studio_step(studio, 2 * SECOND);
    studio_put(studio, SIDE_BLUE, "twin", X, NEAR);
    studio_step(studio, 2 * SECOND);
    assert_int_equal(studio_newest(studio, SIDE_BLUE)->health, 1);
    studio->state.armies[SIDE_BLUE].units[3].position.x -= 3 * CELL;
    view_reset(studio->view, &studio->state);
    assert_int_equal(seen(studio, X, NEAR + 1, friends().body), 0); // what it would drain to
    const Mark *copy = studio_find(studio, studio_cell(studio, X, NEAR + 1), 'P');
    const Mark *model = studio_find(studio, studio_cell(studio, X - 3, NEAR), 'P');
    assert_true(colour_luma(copy->colour) < 80 && colour_luma(model->colour) > 200);
    studio_close(studio);
}

TEST(a_bolt_falls_only_on_the_enemy_that_was_singled_out) {
    Studio *studio = duel("post");
    const Colour bolt = COLOUR_RGB(art_plain_effect().ink.rgb);
    studio_put(studio, SIDE_RED, "post", X + 3, FAR);
    studio_step(studio, 2 * SECOND);
    studio_newest(studio, SIDE_RED)->health = 500;
    studio_put(studio, SIDE_BLUE, "pick", X + 1, FAR + 3);
    studio_step(studio, 2);
    assert_true(seen(studio, X, FAR - 2, bolt) > 0);
    assert_int_equal(seen(studio, X + 3, FAR - 2, bolt), 0);
    studio_close(studio);
}

static int32_t river_brightness(Studio *studio, int32_t x) {
    studio_paint(studio);
    return studio_brightness(studio, studio_cell(studio, x, 15));
}

TEST(ice_is_previewed_lies_where_it_bears_and_warns_without_flashing_on_request) {
    Studio *studio = studio_open("royale", mod);
    const int32_t water = river_brightness(studio, X);
    Aim *aim = &studio->scene.players[SIDE_BLUE].aim;
    *aim = (Aim){.card = rules_find_card(studio->rules, "rink"), .pointing = true, .cell = {X, 16}};
    assert_true(river_brightness(studio, X + 1) > water + 60);
    aim->card = NONE;
    studio_put(studio, SIDE_RED, "rink", X, 15);
    studio_step(studio, 2 * SECOND);
    for (int32_t x = X - 3; x <= X + 3; x++) {
        assert_int_equal(river_brightness(studio, x) > water + 60, abs_i32(x - X) <= 1);
    }
    assert_int_equal(seen(studio, X, 15, THEME_WARNING), 0);
    studio_step(studio, SECOND + 5);
    assert_true(seen(studio, X, 15, THEME_WARNING) > 0);
    for (int32_t steady = 0; steady < 2; steady++) {
        studio->scene.options.reduce_flashing = steady == 1;
        const int32_t before = river_brightness(studio, X);
        studio_step(studio, 8);
        assert_int_equal(river_brightness(studio, X) == before, steady == 1);
    }
    studio_step(studio, 4 * SECOND);
    assert_true(river_brightness(studio, X) < water + 20);
    studio_close(studio);
}

TEST(an_echo_is_aimed_as_the_card_that_it_repeats_and_named_when_played) {
    Studio *studio = duel("post");
    studio->scene.players[SIDE_BLUE].aim =
        (Aim){.card = rules_find_card(studio->rules, "again"), .pointing = true, .cell = {9, 22}};
    studio_draw(studio);
    assert_non_null(studio_find(studio, studio_cell(studio, 9, 22), 'P'));
    assert_false(canvas_shows(&studio->canvas, "Again"));
    studio_put(studio, SIDE_BLUE, "again", X + 4, NEAR + 2);
    studio_step(studio, 3);
    studio_draw(studio);
    assert_true(canvas_shows(&studio->canvas, "Again"));
    studio_close(studio);
}

TEST(scattered_units_climb_out_of_a_marked_plot) {
    Studio *studio = studio_open("royale", "");
    const uint32_t grave = 0x2020;
    studio_put(studio, SIDE_BLUE, "boneyard", X, NEAR + 2);
    while (studio->state.armies[SIDE_BLUE].unit_count == 3) {
        assert_true(studio->state.tick < 10 * SECOND);
        studio_step(studio, 1);
    }
    studio_step(studio, 6);
    const Mark *climbing = on_field(studio, 's');
    assert_true(climbing != NULL && climbing->visible.height < climbing->box.height);
    view_reset(studio->view, &studio->state); // without its particles
    assert_non_null(on_field(studio, grave));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wind_up_fills_a_line_and_a_hook_keeps_its_rope_through_the_drag),
        cmocka_unit_test(a_dash_leaves_ghosts_that_fade),
        cmocka_unit_test(a_leap_rises_over_its_shadow_and_rings_its_landing),
        cmocka_unit_test(a_champion_is_gilded_names_its_ability_and_is_seen_by_both_when_cloaked),
        cmocka_unit_test(a_champions_card_is_gold_at_every_size),
        cmocka_unit_test(a_soul_flies_to_its_gatherer_and_is_counted),
        cmocka_unit_test(a_building_is_a_hatch_until_an_enemy_comes_near),
        cmocka_unit_test(a_copy_is_pale_and_whole_at_one_health),
        cmocka_unit_test(a_bolt_falls_only_on_the_enemy_that_was_singled_out),
        cmocka_unit_test(
            ice_is_previewed_lies_where_it_bears_and_warns_without_flashing_on_request),
        cmocka_unit_test(an_echo_is_aimed_as_the_card_that_it_repeats_and_named_when_played),
        cmocka_unit_test(scattered_units_climb_out_of_a_marked_plot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
