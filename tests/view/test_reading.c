// What a player must be able to read off the field: who is there, and how hurt. The middle of
// Meadow is out of every tower's reach.
#include <stdio.h>

#include "base/rng.h"
#include "gfx/canvas_rig.h"
#include "support/testing.h"
#include "view/studio.h"

enum {
    X = 13,
    Y = 19,
    SETTLED = 2 * TICKS_PER_SECOND,
    GLYPH_CROSS = 0x00D7,
};

static const char mod[] =
    "[unit hulk]\nlike = post\nsize = 2\n[card hulk]\ncost = 1\nunit = hulk\n"
    "[unit iron]\nlike = post\narmour = 30\n[card iron]\ncost = 1\nunit = iron\n"
    "[unit ward]\nlike = post\nshield = 50\n[card ward]\ncost = 1\nunit = ward\n"
    "[unit mole]\nbody = building\nhealth = 900\nhides = yes\ntargets = ground\nrange = 1\n"
    "on_attack = damage 1\n[card mole]\ncost = 1\nunit = mole\n"
    "[card blast]\ncost = 1\non_cast = area radius=2.5 | damage 300\n"
    "[card sweep]\ncost = 1\non_cast = area size=5x3 hits=ground | damage 300\n"
    "[card fumes]\ncost = 1\non_cast = pulse count=4 every=0.1 | area radius=3 | damage 90\n"
    "[card choose]\ncost = 1\non_cast = area radius=4 | strongest 2 | damage 450\n"
    "[card wheel]\ncost = 1\non_cast = roll speed=20 distance=4 size=3x1 | damage 300\n";

static Studio *studio_with(Side side, const char *card) {
    Studio *studio = studio_open("royale", mod);
    studio_put(studio, side, card, X, Y);
    studio_step(studio, SETTLED);
    studio_paint(studio);
    return studio;
}

static Box around(const Studio *studio, int32_t cells) {
    return box_inset(studio_cell(studio, X, Y), -cells * DOTS);
}

// The pixels of the topmost such glyph that nothing covers.
static int32_t ink_seen(const Studio *studio, Box within, uint32_t glyph) {
    const Mark *mark = studio_find(studio, within, glyph);
    assert_non_null(mark);
    return studio_count(studio, box_inset(mark->box, -LINE_DOTS), mark->colour);
}

TEST(a_troop_is_one_glyph_on_its_plate_and_nothing_sticks_out) {
    Studio *studio = studio_open("royale", "");
    for (int32_t i = 0; i < studio->rules->card_count; i++) {
        const Card *card = &studio->rules->cards[i];
        if (card->unit == NONE || studio->rules->units[card->unit].body != BODY_GROUND) {
            continue;
        }
        studio_deal(studio, "royale", NULL, 1);
        studio_put(studio, SIDE_RED, "post", X, Y);
        studio_step(studio, 1);
        studio_newest(studio, SIDE_RED)->kind = card->unit;
        studio_newest(studio, SIDE_RED)->activity = ACTIVITY_IDLE;
        view_reset(studio->view, &studio->state);
        studio_draw(studio);
        int32_t glyphs = 0;
        for (int32_t j = 0; j < studio->canvas.count; j++) {
            const Mark *mark = &studio->canvas.marks[j];
            if (mark->kind == MARK_SQUARE && colour_luma(mark->colour) > 120 &&
                box_contains(around(studio, 2), box_centre(mark->box))) {
                assert_int_equal(mark->box.width % DOTS, 0);
                glyphs++;
            }
        }
        assert_int_equal(glyphs, 1);
    }
    studio_close(studio);
}

TEST(a_plate_drains_to_near_black_inside_its_rim_and_the_bar_agrees) {
    Studio *studio = studio_with(SIDE_RED, "post");
    const Box cell = studio_cell(studio, X, Y);
    const Box rim = {cell.x - 2 * LINE_DOTS, cell.y, 2 * LINE_DOTS, DOTS};
    const uint64_t whole_rim = studio_hash(studio, rim);
    for (int32_t percent = 3; percent < 100; percent += 12) {
        studio_newest(studio, SIDE_RED)->health = percent * 10;
        view_reset(studio->view, &studio->state);
        studio_paint(studio);
        int32_t dark = 0;
        int32_t lit = 0;
        for (int32_t at = 0; at < DOTS; at += LINE_DOTS) {
            dark += studio_brightness(studio, (Box){cell.x, cell.y + at, 4, 4}) < 16;
        }
        for (int32_t at = -LINE_DOTS; at < DOTS + LINE_DOTS; at += LINE_DOTS) {
            lit += studio_brightness(studio, (Box){cell.x + at, cell.y - 24, 4, 4}) > 140;
        }
        assert_true(abs_i32(100 - dark * 100 / STUDIO_CELL - percent) <= 5);
        assert_true(abs_i32(lit * 100 / (STUDIO_CELL + 2) - percent) <= 5);
        assert_int_equal(studio_hash(studio, rim), whole_rim);
    }
    studio_close(studio);
}

// On how many of the next 42 ticks the bar above the first troop can be seen.
static int32_t ticks_with_bar(Studio *studio) {
    int32_t seen = 0;
    for (int32_t i = 0; i < 42; i++) {
        studio_step(studio, 1);
        studio_paint(studio);
        seen += studio_count(studio, around(studio, 1), THEME_GOOD) > 60;
    }
    return seen;
}

TEST(a_crowd_leaves_room_for_a_bar_which_flashes_where_there_is_none) {
    Studio *studio = studio_with(SIDE_BLUE, "post");
    assert_int_equal(ticks_with_bar(studio), 0);
    studio_newest(studio, SIDE_BLUE)->health = 800;
    studio_put(studio, SIDE_BLUE, "post", X, Y - 1);
    studio_step(studio, SETTLED);
    assert_int_equal(ticks_with_bar(studio), 42);
    studio->scene.options.snap_to_cells = true;
    assert_in_range(ticks_with_bar(studio), 15, 27);
    studio->scene.options.reduce_flashing = true;
    assert_int_equal(ticks_with_bar(studio), 0);
    studio_close(studio);
}

TEST(a_flyer_and_the_troop_in_its_cell_are_both_read) {
    static const char *const troops[] = {"post", "hulk"};
    for (int32_t i = 0; i < 2 * COUNT_OF(troops); i++) {
        Studio *studio = studio_with(SIDE_BLUE, troops[i / 2]);
        const uint32_t glyph = i < 2 ? 'P' : 'H';
        const int32_t alone = ink_seen(studio, around(studio, 2), glyph);
        studio->scene.options.snap_to_cells = i % 2 == 1;
        studio_put(studio, SIDE_RED, "kite", X, Y);
        studio_step(studio, SETTLED);
        studio_paint(studio);
        assert_true(ink_seen(studio, around(studio, 2), glyph) > alone / 2);
        assert_true(ink_seen(studio, around(studio, 2), 'K') > 200);
        assert_true(studio_count(studio, around(studio, 2), theme_team(true, false).body) > 100);
        assert_int_equal(studio_count(studio, around(studio, 2), theme_team(false, false).body), 0);
        studio_close(studio);
    }
}

TEST(troops_that_share_a_cell_are_all_shown_snapped_or_not) {
    Studio *studio = studio_with(SIDE_BLUE, "post");
    const Mark *glyph = studio_find(studio, around(studio, 0), 'P');
    const Colour ink = glyph->colour;
    const int32_t one = ink_seen(studio, around(studio, 0), 'P');
    const Vec place = studio_newest(studio, SIDE_BLUE)->position;
    for (int32_t i = 0; i < 3; i++) {
        studio_put(studio, SIDE_BLUE, "post", X + 2 + 2 * i, Y);
    }
    studio_step(studio, SETTLED);
    for (int32_t i = 0; i < 3; i++) {
        studio_newest(studio, SIDE_BLUE)[-i].position =
            vec_add(place, (Vec){i % 2 * 400 - 100, i / 2 * 450 - 50});
    }
    view_reset(studio->view, &studio->state);
    for (int32_t snap = 0; snap < 2; snap++) {
        studio->scene.options.snap_to_cells = snap == 1;
        studio_paint(studio);
        assert_int_equal(studio_count(studio, around(studio, 3), ink), 4 * one);
    }
    studio_close(studio);
}

TEST(a_towers_figure_is_in_its_footprint_and_its_damage_beside_it) {
    Studio *studio = studio_open("royale", mod);
    const Box tower = box_inset(studio_cell(studio, 22, 6), -DOTS);
    const Box foot = {tower.x, tower.y + 2 * DOTS, tower.width, DOTS};
    studio_paint(studio);
    const Box behind = box_moved(foot, 0, -3 * DOTS);
    assert_true(studio_count(studio, foot, COLOUR_WHITE) > 100);
    assert_true(studio_brightness(studio, behind) < 50);
    const uint64_t clear = studio_hash(studio, foot);
    studio_put(studio, SIDE_RED, "poison", 22, 10); // its ring runs through the figure
    studio_step(studio, 2);
    studio_paint(studio);
    assert_int_equal(studio_hash(studio, foot), clear);
    studio_put(studio, SIDE_BLUE, "pebble", 22, 6);
    studio_step(studio, 2);
    char figure[16];
    const Unit *hit = &studio->state.armies[SIDE_RED].units[0];
    snprintf(figure, sizeof figure, "-%d", studio->rules->units[hit->kind].health - hit->health);
    studio_draw(studio);
    assert_true(canvas_shows(&studio->canvas, figure));
    studio_step(studio, SETTLED);
    studio_paint(studio);
    assert_false(canvas_shows(&studio->canvas, figure));
    studio_close(studio);
}

TEST(the_bar_of_a_building_at_a_towers_foot_leaves_the_figure_whole) {
    Studio *studio = studio_open("royale", mod);
    const Box foot = box_moved(studio_cell(studio, 22, 6), 0, DOTS);
    studio_put(studio, SIDE_RED, "cannon", 22, 9);
    studio_step(studio, SETTLED);
    Unit *cannon = studio_newest(studio, SIDE_RED);
    cannon->position = vec_add(studio->state.armies[SIDE_RED].units[0].position, (Vec){0, -2500});
    view_reset(studio->view, &studio->state);
    for (int32_t i = 0; i < 2; i++) {
        studio_step(studio, 10);
        studio_paint(studio);
        assert_int_equal(studio_count(studio, foot, THEME_GOOD), 0);
        assert_true(studio_count(studio, box_moved(foot, 0, DOTS), THEME_GOOD) > 60);
    }
    studio_close(studio);
}

TEST(a_big_hit_shows_its_damage_and_a_small_one_does_not) {
    Studio *studio = studio_with(SIDE_RED, "post");
    studio_put(studio, SIDE_BLUE, "pebble", X, Y);
    studio_step(studio, 2);
    studio_draw(studio);
    assert_false(canvas_shows(&studio->canvas, "-100"));
    studio_put(studio, SIDE_BLUE, "blast", X, Y);
    studio_step(studio, 2);
    studio_draw(studio);
    assert_true(canvas_shows(&studio->canvas, "-300"));
    studio_close(studio);
}

TEST(no_refusal_or_preview_hides_a_unit) {
    Studio *studio = studio_with(SIDE_RED, "post");
    const uint64_t plain = studio_hash(studio, around(studio, 0));
    for (int32_t row = -2; row <= 2; row++) {
        studio->scene.players[SIDE_BLUE].aim = (Aim){.card = rules_find_card(studio->rules, "hulk"),
                                                     .pointing = true,
                                                     .cell = {X, Y + row},
                                                     .veto = "Not just there"};
        studio_paint(studio);
        assert_true(canvas_shows(&studio->canvas, "Not just there"));
        assert_int_equal(studio_hash(studio, around(studio, 0)), plain);
    }
    studio_close(studio);
}

static void scatter_victims(Studio *studio, Rng *rng) {
    static const char *const cards[] = {"post", "kite", "iron", "ward", "mole", "hulk"};
    studio_deal(studio, "royale", NULL, 1);
    for (int32_t i = 0; i < 6; i++) {
        studio_put(studio, SIDE_RED, cards[rng_below(rng, COUNT_OF(cards))], X - 3 + i % 3 * 3,
                   Y - 1 + i / 3 * 3);
    }
    studio_step(studio, SETTLED);
    for (int32_t i = 0; i < 6; i++) {
        studio_newest(studio, SIDE_RED)[-i].health = 30 * (1 + rng_below(rng, 16));
    }
}

TEST(a_held_spell_marks_exactly_those_that_it_then_kills) {
    static const char *const spells[] = {"blast", "sweep", "fumes", "choose", "wheel"};
    Studio *studio = studio_open("royale", mod);
    const Army *army = &studio->state.armies[SIDE_RED];
    Rng rng = rng_seeded(5);
    int32_t killed = 0;
    for (int32_t kind = 0; kind < studio->rules->unit_count; kind++) {
        studio->rules->units[kind].targets = (Reach)0; // so that only the spell kills
    }
    for (int32_t round = 0; round < 150; round++) {
        const char *spell = spells[round % COUNT_OF(spells)];
        const Cell cell = {X - 2 + rng_below(&rng, 5), Y + rng_below(&rng, 4)};
        scatter_victims(studio, &rng);
        studio->scene.players[SIDE_BLUE].aim =
            (Aim){.card = rules_find_card(studio->rules, spell), .pointing = true, .cell = cell};
        studio_draw(studio);
        const EntityId last = army->last_unit_id;
        bool marked[6];
        for (int32_t i = 0; i < COUNT_OF(marked); i++) {
            const Unit *unit = army_find_unit(army, last - i);
            const Vec at = arena_to_world(&studio->rules->arenas[studio->state.arena], SIDE_RED,
                                          unit->position);
            const Point corner = layout_to_screen(
                &studio->scene.layout, vec_add(at, (Vec){unit->derived.half, unit->derived.half}));
            marked[i] = studio_find(studio, box_around(corner, DOTS, DOTS), GLYPH_CROSS) != NULL;
        }
        studio_put(studio, SIDE_BLUE, spell, cell.x, cell.y);
        studio_step(studio, TICKS_PER_SECOND / 2);
        for (int32_t i = 0; i < COUNT_OF(marked); i++) {
            assert_int_equal(marked[i], army_find_unit(army, last - i) == NULL);
            killed += marked[i];
        }
    }
    assert_in_range(killed, 100, 600);
    studio_close(studio);
}

TEST(the_colour_blind_palette_stands_out_on_a_bridge) {
    Studio *studio = studio_open("royale", "");
    const Box bridge = studio_cell(studio, 5, 15);
    studio_paint(studio);
    assert_int_equal(studio->rules->arenas[studio->state.arena].terrain[15][5], TERRAIN_BRIDGE);
    assert_true(colour_luma(theme_team(false, true).body) >= 2 * studio_brightness(studio, bridge));
    studio_close(studio);
}

TEST(in_hotseat_each_held_card_tints_the_ground_closed_to_it) {
    Studio *studio = studio_open("royale", "");
    const Box halves[] = {studio_cell(studio, X, 10), studio_cell(studio, X, 20)};
    studio_paint(studio);
    uint64_t looks[] = {studio_hash(studio, halves[0]), studio_hash(studio, halves[1])};
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        studio->scene.players[side].aim.card = rules_find_card(studio->rules, "post");
        studio_paint(studio);
        assert_int_not_equal(studio_hash(studio, halves[side]), looks[side]);
        assert_int_equal(studio_hash(studio, halves[side_other(side)]), looks[side_other(side)]);
        looks[side] = studio_hash(studio, halves[side]);
    }
    studio_close(studio);
}

static uint64_t picture_in(const Studio *studio, Box box) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < studio->canvas.count; i++) {
        const Mark *mark = &studio->canvas.marks[i];
        if (mark->kind == MARK_SQUARE && box_contains(box, box_centre(mark->box))) {
            sum += (uint64_t)mark->character * (uint64_t)mark->box.width;
        }
    }
    return sum;
}

TEST(a_held_building_is_previewed_as_it_will_stand) {
    Studio *studio = studio_open("royale", "");
    Aim *aim = &studio->scene.players[SIDE_BLUE].aim;
    *aim =
        (Aim){.card = rules_find_card(studio->rules, "cannon"), .pointing = true, .cell = {X, Y}};
    studio_draw(studio);
    const uint64_t held = picture_in(studio, around(studio, 1));
    aim->card = NONE;
    studio_put(studio, SIDE_BLUE, "cannon", X, Y);
    studio_step(studio, 1);
    view_reset(studio->view, &studio->state);
    studio_draw(studio);
    assert_int_equal(picture_in(studio, around(studio, 1)), held);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_troop_is_one_glyph_on_its_plate_and_nothing_sticks_out),
        cmocka_unit_test(a_plate_drains_to_near_black_inside_its_rim_and_the_bar_agrees),
        cmocka_unit_test(a_crowd_leaves_room_for_a_bar_which_flashes_where_there_is_none),
        cmocka_unit_test(a_flyer_and_the_troop_in_its_cell_are_both_read),
        cmocka_unit_test(troops_that_share_a_cell_are_all_shown_snapped_or_not),
        cmocka_unit_test(a_towers_figure_is_in_its_footprint_and_its_damage_beside_it),
        cmocka_unit_test(the_bar_of_a_building_at_a_towers_foot_leaves_the_figure_whole),
        cmocka_unit_test(a_big_hit_shows_its_damage_and_a_small_one_does_not),
        cmocka_unit_test(no_refusal_or_preview_hides_a_unit),
        cmocka_unit_test(a_held_spell_marks_exactly_those_that_it_then_kills),
        cmocka_unit_test(the_colour_blind_palette_stands_out_on_a_bridge),
        cmocka_unit_test(in_hotseat_each_held_card_tints_the_ground_closed_to_it),
        cmocka_unit_test(a_held_building_is_previewed_as_it_will_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
