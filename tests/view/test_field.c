// What the arena shows. Tests use the middle of the river, which no tower reaches.
#include "base/hash.h"
#include "base/rng.h"
#include "gfx/canvas_rig.h"
#include "support/testing.h"
#include "view/signs.h"
#include "view/studio.h"

enum {
    X = 13,
    Y = 16,
    SETTLED = 2 * TICKS_PER_SECOND,
};

static Colour friendly(void) {
    return theme_team(true, false).body;
}

static Studio *studio_with(const char *card, const char *extra_rules) {
    Studio *studio = studio_open("royale", extra_rules);
    studio_put(studio, SIDE_BLUE, card, X, Y + 3);
    studio_step(studio, SETTLED);
    studio_paint(studio);
    return studio;
}

TEST(a_flyer_darkens_the_terrain_a_cell_below_it_from_either_end) {
    Studio *studio = studio_open("royale", "");
    for (Side near = SIDE_BLUE; near <= SIDE_RED; near++) {
        studio_deal(studio, "royale", NULL, 1);
        studio->scene.layout = layout_make(LAYOUT_SOLO, studio->rules, &studio->state, near);
        const Box below = box_inset(box_moved(studio_cell(studio, X, Y + 3), 0, DOTS), DOTS / 4);
        studio_paint(studio);
        const int32_t before = studio_brightness(studio, below);
        studio_put(studio, SIDE_BLUE, "kite", X, Y + 3);
        studio_step(studio, SETTLED);
        studio_paint(studio);
        assert_true(studio_brightness(studio, below) < before * 2 / 3);
    }
    studio_close(studio);
}

TEST(troops_pressed_together_are_drawn_apart) {
    Studio *studio = studio_with("post", "");
    const Vec first = studio_newest(studio, SIDE_BLUE)->position;
    studio_put(studio, SIDE_BLUE, "post", X + 1, Y + 3);
    studio_step(studio, SETTLED);
    studio_newest(studio, SIDE_BLUE)->position = (Vec){first.x + 2 * CELL / 3, first.y};
    view_reset(studio->view, &studio->state);
    studio_draw(studio);
    const Box cell = studio_cell(studio, X, Y + 3);
    const Mark *left = studio_find(studio, cell, 'P');
    const Mark *right = studio_find(studio, box_moved(cell, DOTS, 0), 'P');
    assert_true(left != NULL && right != NULL && box_is_empty(box_overlap(left->box, right->box)));
    studio_close(studio);
}

TEST(no_spell_hides_a_unit) {
    Studio *studio = studio_with("post", "");
    const Box glyph = box_inset(studio_cell(studio, X, Y + 3), 3 * LINE_DOTS);
    const uint64_t plain = studio_hash(studio, glyph);
    int32_t spells = 0;
    for (int32_t i = 0; i < studio->rules->card_count; i++) {
        const Card *card = &studio->rules->cards[i];
        const EffectArt *art =
            card->kind == CARD_SPELL
                ? art_find_effect(studio->art, studio->rules->effects[card->on_cast].id)
                : NULL;
        // What a spell spawns may jostle it, and haste tints it.
        if (art == NULL || effect_find(studio->rules, card->on_cast, STEP_HASTE) != NULL ||
            card->units_needed > 0 ||
            effect_find(studio->rules, card->on_cast, STEP_COPY) != NULL) {
            continue;
        }
        spells++;
        studio_put(studio, SIDE_BLUE, card->id, X, Y + 3);
        for (int32_t tick = 0; tick < 75; tick += 5) {
            studio_step(studio, 5);
            studio_paint(studio);
            assert_int_equal(studio_hash(studio, glyph), plain);
        }
    }
    assert_true(spells >= 8);
    studio_close(studio);
}

TEST(each_status_looks_different) {
    Studio *studio = studio_with("post", "");
    const Box around = box_inset(studio_cell(studio, X, Y + 3), -DOTS / 3);
    Unit *unit = studio_newest(studio, SIDE_BLUE);
    const Status lasting = {30, studio->state.tick + 100};
    studio->rules->units[unit->kind].charge_after = 10;
    Unit looks[13];
    for (int32_t i = 0; i < COUNT_OF(looks); i++) {
        looks[i] = *unit;
        looks[i].walked = 0;
    }
    looks[1].activity = ACTIVITY_DEPLOYING;
    looks[2].statuses[STATUS_STUNNED].until = lasting.until;
    looks[3].statuses[STATUS_FROZEN].until = lasting.until;
    looks[4].statuses[STATUS_SLOT(STATUS_SLOWED)] = lasting;
    looks[5].statuses[STATUS_SLOT(STATUS_HASTED)] = lasting;
    looks[6].statuses[STATUS_SLOT(STATUS_SHIELDED)] = lasting;
    looks[7].walked = 10;
    looks[8].health = 400;
    looks[9].statuses[STATUS_TAUNTED] = lasting;
    looks[10].statuses[STATUS_FRENZIED] = lasting;
    looks[11].cover = COVER_CLOAKED;
    looks[12].copy_health = unit->health;
    uint64_t hashes[COUNT_OF(looks)];
    for (int32_t i = 0; i < COUNT_OF(looks); i++) {
        *unit = looks[i];
        studio_paint(studio);
        hashes[i] = studio_hash(studio, around);
        for (int32_t other = 0; other < i; other++) {
            assert_int_not_equal(hashes[i], hashes[other]);
        }
    }
    studio_close(studio);
}

TEST(teams_differ_in_shape_and_each_player_is_the_friendly_one) {
    Studio *studio = studio_with("post", "");
    Box cell = studio_cell(studio, X, Y + 3);
    assert_true(studio_count(studio, cell, friendly()) > 100);
    assert_true(studio_brightness(studio, (Box){cell.x - 8, cell.y - 8, 4, 4}) < 60);
    studio->scene.layout = layout_make(LAYOUT_SOLO, studio->rules, &studio->state, SIDE_RED);
    cell = studio_cell(studio, X, Y + 3);
    for (int32_t blind = 0; blind < 2; blind++) {
        studio->scene.options.colour_blind = blind == 1;
        studio_paint(studio);
        assert_true(studio_count(studio, cell, theme_team(false, blind == 1).body) > 100);
        assert_true(studio_brightness(studio, (Box){cell.x - 8, cell.y - 8, 4, 4}) > 90);
    }
    studio_close(studio);
}

TEST(a_guest_sees_the_reflected_match_as_the_host_sees_its_own) {
    Studio *studio = studio_open("royale", "");
    uint64_t hashes[SIDE_COUNT];
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        studio_deal(studio, "royale", NULL, 1);
        studio->scene.layout = layout_make(LAYOUT_SOLO, studio->rules, &studio->state, side);
        const Cell cell =
            arena_cell_for(&studio->rules->arenas[studio->state.arena], side, (Cell){5, 20});
        studio_put(studio, side, "giant", cell.x, cell.y);
        studio_step(studio, SETTLED);
        studio_paint(studio);
        hashes[side] = studio_hash(studio, studio->scene.layout.field);
    }
    assert_int_equal(hashes[SIDE_BLUE], hashes[SIDE_RED]);
    studio_close(studio);
}

TEST(a_troop_glides_between_ticks_unless_glyphs_are_snapped) {
    Studio *studio = studio_with(
        "runner", "[unit runner]\nhealth = 9\nspeed = 3\ntargets = buildings\nrange = 1\n"
                  "on_attack = damage 1\n[card runner]\ncost = 1\nunit = runner\n");
    int32_t last = INT32_MAX;
    for (int32_t between = 0; between <= BETWEEN_WHOLE; between += BETWEEN_WHOLE / 2) {
        studio->scene.between = between;
        studio->scene.options.snap_to_cells = false;
        studio_draw(studio);
        const int32_t x = studio_find(studio, studio->scene.layout.field, 'R')->box.x;
        assert_true(x < last);
        last = x;
        studio->scene.options.snap_to_cells = true;
        studio_draw(studio);
        const Box snapped = studio_find(studio, studio->scene.layout.field, 'R')->box;
        assert_int_equal(snapped.x % DOTS, DOTS / 16); // half a pixel of the font, to centre it
        assert_int_equal(snapped.y % DOTS, DOTS / 16);
    }
    studio_close(studio);
}

TEST(a_hit_flashes_and_less_so_on_request) {
    Studio *studio = studio_with("post", "");
    const Box cell = studio_cell(studio, X, Y + 3);
    const int32_t plain = studio_brightness(studio, cell);
    studio_put(studio, SIDE_RED, "pebble", X, Y + 3);
    studio_step(studio, 1);
    studio_paint(studio);
    const int32_t flashed = studio_brightness(studio, cell);
    studio->scene.options.reduce_flashing = true;
    studio_paint(studio);
    assert_true(flashed > plain + 10);
    assert_true(studio_brightness(studio, cell) < plain + 10);
    studio_close(studio);
}

TEST(a_spell_on_its_way_marks_where_it_will_land) {
    Studio *studio = studio_open(
        "royale", "[card slow]\ncost = 1\non_cast = wait 2 | area radius=3 | damage 1\n");
    const Box edge = box_moved(studio_cell(studio, X, Y + 3), 3 * DOTS, 0);
    studio_paint(studio);
    const int32_t before = studio_brightness(studio, edge);
    studio_put(studio, SIDE_RED, "slow", X, Y + 3);
    studio_step(studio, TICKS_PER_SECOND);
    studio_paint(studio);
    assert_true(studio_brightness(studio, edge) > before + 3);
    studio_close(studio);
}

TEST(a_fallen_tower_shakes_the_arena_unless_asked_not_to_and_leaves_rubble) {
    Studio *studio = studio_open("royale", "");
    const Box far_corner = box_cells(0, 29, 2, 2);
    const Box site = box_inset(studio_cell(studio, 22, 6), -DOTS);
    studio->scene.quiet = false;
    studio->state.armies[SIDE_RED].units[0].health = 1;
    studio_put(studio, SIDE_BLUE, "pebble", 22, 6);
    studio_step(studio, 2);
    studio_paint(studio);
    const uint64_t shaken = studio_hash(studio, far_corner);

    studio->scene.options.reduce_shake = true;
    studio_paint(studio);
    assert_int_not_equal(studio_hash(studio, far_corner), shaken);
    view_reset(studio->view, &studio->state);
    studio_paint(studio);
    assert_int_equal(studio_count(studio, site, theme_team(false, false).body), 0);
    assert_non_null(studio_find(studio, site, 0x25A0));
    studio_close(studio);
}

TEST(water_moves_and_grass_stays_where_it_grew) {
    Studio *studio = studio_open("royale", "");
    const Box river = box_cells(9, 15, 10, 2);
    const Box meadow = box_cells(9, 18, 10, 6);
    studio_paint(studio);
    const uint64_t water = studio_hash(studio, river);
    const uint64_t grass = studio_hash(studio, meadow);
    studio_deal(studio, "royale", NULL, 2);
    studio_step(studio, 10);
    studio_paint(studio);
    assert_int_not_equal(studio_hash(studio, river), water);
    assert_int_equal(studio_hash(studio, meadow), grass);
    studio_close(studio);
}

TEST(courtyard_has_a_wall_one_cell_thick_and_dark_country_behind_it) {
    Studio *studio = studio_open("royale", "");
    studio_deal(studio, "royale", "courtyard", 1);
    studio_paint(studio);
    const int32_t grass = studio_brightness(studio, box_cells(3, 2, 3, 10));
    for (int32_t right = 0; right < 2; right++) {
        assert_true(studio_brightness(studio, box_cells(2 + 23 * right, 2, 1, 10)) > grass * 3 / 2);
        assert_true(studio_brightness(studio, box_cells(26 * right, 2, 2, 10)) < grass * 2 / 3);
    }
    studio_close(studio);
}

TEST(each_debug_layer_adds_something) {
    Studio *studio = studio_with("musketeer", "");
    const int32_t plain = studio->canvas.count;
    for (uint32_t layer = DEBUG_FOOTPRINTS; layer <= DEBUG_TARGETS; layer *= 2) {
        studio->scene.debug = layer;
        studio_draw(studio);
        assert_true(studio->canvas.count > plain);
    }
    studio_close(studio);
}

static void put_any_card(Studio *studio, Rng *rng, Side side, int32_t card) {
    const Arena *arena = &studio->rules->arenas[studio->state.arena];
    const int32_t x = rng_below(rng, arena->width);
    studio_put(studio, side, studio->rules->cards[card].id, x, rng_below(rng, arena->height));
}

// Most of its worth is under the sanitizers.
TEST(every_card_is_drawn_within_the_field_on_every_arena) {
    Studio *studio = studio_open("royale", "");
    const Rules *rules = studio->rules;
    Rng rng = rng_seeded(7);
    for (int32_t arena = 0; arena < rules->arena_count; arena++) {
        const bool usual = mode_has_arena(&rules->modes[rules_find_mode(rules, "royale")], arena);
        studio_deal(studio, usual ? "royale" : "advance", rules->arenas[arena].id, 1);
        const Box window = box_cells(3, 4, 20, 25);
        studio->scene.layout = layout_window(rules, &studio->state, window, (Vec){9100, 11300});
        for (int32_t turn = 0; turn < 3 * rules->card_count; turn++) {
            put_any_card(studio, &rng, (Side)(turn % 3 % 2), turn / 3);
            studio_step(studio, 4);
            studio->scene.between = rng_below(&rng, BETWEEN_WHOLE);
            studio->scene.options.snap_to_cells = turn % 7 == 0;
            studio_draw(studio);
            for (int32_t i = 0; i < studio->canvas.count; i += 7) {
                const Box mark = studio->canvas.marks[i].visible;
                const Box inside = box_overlap(mark, window);
                assert_true(inside.width == mark.width && inside.height == mark.height);
            }
        }
    }
    studio_close(studio);
}

TEST(with_both_pools_full_the_hud_is_still_drawn) {
    Studio *studio = studio_open("royale", "");
    Rng rng = rng_seeded(3);
    for (int32_t i = 0; i < 400; i++) {
        put_any_card(studio, &rng, (Side)(i % 2),
                     rules_find_card(studio->rules, i % 6 < 2 ? "stormcaller" : "skeleton_army"));
        studio_step(studio, i % 32 == 31 ? 1 : 0);
    }
    assert_true(studio->state.armies[SIDE_RED].unit_count > 256);
    studio->scene.debug = DEBUG_RANGES | DEBUG_FOOTPRINTS;
    for (int32_t i = 0; i < 6; i++) {
        studio_step(studio, 7);
        studio_draw(studio);
        assert_true(studio->canvas.count < MAX_MARKS);
        assert_true(canvas_shows(&studio->canvas, "next"));
    }
    studio_close(studio);
}

TEST(every_sign_in_the_key_looks_different) {
    Studio *studio = studio_open("royale", "");
    uint64_t looks[SIGN_COUNT];
    for (Sign sign = SIGN_FRIEND; (int32_t)sign < SIGN_COUNT; sign++) {
        canvas_clear(&studio->canvas, THEME_BACKGROUND);
        sign_draw_example(&studio->canvas, box_cells(0, 0, 3, 3), sign, (ViewOptions){0}, 400);
        looks[sign] = hash_bytes(HASH_START, studio->canvas.marks,
                                 (size_t)studio->canvas.count * sizeof(Mark));
        for (Sign other = SIGN_FRIEND; other < sign; other++) {
            assert_int_not_equal(looks[other], looks[sign]);
        }
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flyer_darkens_the_terrain_a_cell_below_it_from_either_end),
        cmocka_unit_test(troops_pressed_together_are_drawn_apart),
        cmocka_unit_test(no_spell_hides_a_unit),
        cmocka_unit_test(each_status_looks_different),
        cmocka_unit_test(teams_differ_in_shape_and_each_player_is_the_friendly_one),
        cmocka_unit_test(a_guest_sees_the_reflected_match_as_the_host_sees_its_own),
        cmocka_unit_test(a_troop_glides_between_ticks_unless_glyphs_are_snapped),
        cmocka_unit_test(a_hit_flashes_and_less_so_on_request),
        cmocka_unit_test(a_spell_on_its_way_marks_where_it_will_land),
        cmocka_unit_test(a_fallen_tower_shakes_the_arena_unless_asked_not_to_and_leaves_rubble),
        cmocka_unit_test(water_moves_and_grass_stays_where_it_grew),
        cmocka_unit_test(courtyard_has_a_wall_one_cell_thick_and_dark_country_behind_it),
        cmocka_unit_test(each_debug_layer_adds_something),
        cmocka_unit_test(every_card_is_drawn_within_the_field_on_every_arena),
        cmocka_unit_test(with_both_pools_full_the_hud_is_still_drawn),
        cmocka_unit_test(every_sign_in_the_key_looks_different),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
