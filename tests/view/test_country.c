// An expedition's country: its map, its vistas and its lights.
#include <string.h>

#include "support/testing.h"
#include "view/country.h"

static Canvas canvas, other;

static Art *load_art(void) {
    Faults faults = {0};
    Art *art = art_load((DataSource){0}, NULL, &faults);
    assert_non_null(art);
    return art;
}

static const Road road = {{6 * DOTS, 24 * DOTS}, {20 * DOTS, 6 * DOTS}, ROAD_OPEN};

static void draw_map(Canvas *on, const Country *country, int32_t margin) {
    canvas_clear_wide(on, THEME_BACKGROUND, margin);
    country_draw_map(country, on, canvas_bounds(on), 15 * DOTS, &road, 1);
}

static bool look_alike(const Canvas *a, const Canvas *b) {
    return a->count == b->count && memcmp(a->marks, b->marks, (size_t)a->count * sizeof(Mark)) == 0;
}

TEST(every_land_leaves_half_of_the_marks_for_the_page_in_the_widest_window) {
    Art *art = load_art();
    assert_true(art->land_count >= 3);
    for (int32_t land = 0; land < art->land_count; land++) {
        for (uint64_t seed = 0; seed < 8; seed++) {
            const Country country =
                country_make(art, art->lands[land].id, seed << 8U, 5000, (ViewOptions){0});
            draw_map(&canvas, &country, MAX_MARGIN_COLUMNS * DOTS);
            assert_in_range(canvas.count, CANVAS_ROWS * CANVAS_COLUMNS, MAX_MARKS / 2);
            canvas_clear_wide(&canvas, THEME_BACKGROUND, MAX_MARGIN_COLUMNS * DOTS);
            country_draw_vista(&country, &canvas, canvas_bounds(&canvas), 30 * DOTS, 50);
            assert_in_range(canvas.count, CANVAS_COLUMNS, MAX_MARKS / 2);
        }
    }
    art_free(art);
}

TEST(the_seed_lays_out_the_country_and_nothing_grows_on_a_road) {
    Art *art = load_art();
    Country country = country_make(art, "unknown", 1U << 8U, 0, (ViewOptions){0});
    country.land.wooded = WHOLE;
    draw_map(&canvas, &country, 0);
    draw_map(&other, &country, 0);
    assert_true(look_alike(&canvas, &other));
    int32_t trees = 0;
    for (const Mark *mark = canvas.marks; mark < canvas.marks + canvas.count; mark++) {
        const bool is_tree = mark->character == country.land.woods.glyphs.items[0];
        trees += is_tree;
        for (int32_t along = 0; is_tree && along <= WHOLE_WAY; along += 10) {
            assert_false(box_contains(box_inset(mark->box, DOTS / 3), road_point(road, along)));
        }
    }
    assert_true(trees > 500);
    country.seed *= 2;
    draw_map(&other, &country, 0);
    assert_false(look_alike(&canvas, &other));
    art_free(art);
}

static void draw_lights(Canvas *on, const Art *art, int64_t now_ms, bool reduce_flashing) {
    const Country country =
        country_make(art, "fens", 1, now_ms, (ViewOptions){.reduce_flashing = reduce_flashing});
    const Box box = box_cells(10, 10, 4, 4);
    canvas_clear_wide(on, THEME_BACKGROUND, 0);
    country_draw_light(&country, on, box_centre(box), 5 * DOTS, THEME_GOLD, true);
    country_draw_sparks(&country, on, box_centre(box), 5 * DOTS, THEME_GOLD, now_ms);
    country_draw_brackets(&country, on, box, THEME_GOLD);
    country_draw_landmark(&country, on, box, "elite", (LandmarkLook){0});
}

TEST(with_flashing_reduced_no_light_flickers) {
    Art *art = load_art();
    for (int64_t now_ms = 120; now_ms < 900; now_ms += 120) {
        for (int32_t reduced = 0; reduced <= 1; reduced++) {
            draw_lights(&canvas, art, 0, reduced);
            draw_lights(&other, art, now_ms, reduced);
            assert_int_equal(look_alike(&canvas, &other), reduced);
        }
    }
    art_free(art);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_land_leaves_half_of_the_marks_for_the_page_in_the_widest_window),
        cmocka_unit_test(the_seed_lays_out_the_country_and_nothing_grows_on_a_road),
        cmocka_unit_test(with_flashing_reduced_no_light_flickers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
