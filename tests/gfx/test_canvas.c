#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "base/rng.h"
#include "gfx/canvas_rig.h"
#include "gfx/composer.h"
#include "gfx/viewport.h"
#include "support/testing.h"

#define RED COLOUR_RGB(0xFF0000)

static Canvas canvas;

// Every glyph is its top left quarter, and 'x' is missing. Counts the requests.
static bool load_quarter(void *context, Face face, uint32_t character, int32_t height,
                         GlyphBitmap *bitmap) {
    ++*(int32_t *)context;
    bitmap->width = face == FACE_SQUARE ? height : height / 2;
    bitmap->height = height;
    for (int32_t y = 0; y < height / 2; y++) {
        bitmap->rows[y] = (1U << (uint32_t)(bitmap->width / 2)) - 1U;
    }
    return character != 'x';
}

static Colour pixel(const Frame *frame, int32_t x, int32_t y) {
    return frame->pixels[y * frame->width + x];
}

static int32_t count_pixels(const Frame *frame, Colour colour) {
    int32_t count = 0;
    for (int32_t i = 0; i < frame->width * frame->height; i++) {
        count += frame->pixels[i] == colour ? 1 : 0;
    }
    return count;
}

TEST(the_dump_shows_text_and_glyphs_and_what_covers_them) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_clear(&canvas, THEME_BACKGROUND);
    assert_int_equal(canvas_text(&canvas, 2, 0, THEME_TEXT, "Zoë wins"), 8);
    canvas_fill(&canvas, box_text(6, 0, 2, 1), THEME_PANEL);
    canvas_fill(&canvas, box_text(0, 0, 4, 1), colour_fade(THEME_PANEL, 50));
    canvas_glyph(&canvas, box_cells(1, 1, 1, 1), 'K', THEME_TEXT);
    canvas_label(&canvas, box_text(0, 2, 5, 1), ALIGN_LEFT, THEME_TEXT, "Musketeer");
    canvas_text_at(&canvas, (Point){0, 3 * DOTS}, ALIGN_LEFT, DOTS / 2, THEME_TEXT, "small print");
    canvas_text(&canvas, 0, 4, THEME_TEXT, "a\x1b\n");
    canvas_dump(&canvas, dump);
    const char expected[] = "  Zoë   ns\n  K\nMusk…\nsmall print\na??\n\n";
    assert_memory_equal(dump, expected, sizeof expected - 1);
}

TEST(a_long_name_keeps_its_end) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_clear(&canvas, THEME_BACKGROUND);
    canvas_name(&canvas, box_text(0, 0, 10, 1), ALIGN_LEFT, DOTS, THEME_TEXT, "Normal böt 2");
    canvas_name(&canvas, box_text(0, 1, 10, 1), ALIGN_LEFT, DOTS, THEME_TEXT, "Normal böt");
    canvas_dump(&canvas, dump);
    const char expected[] = "Normal…t 2\nNormal böt\n";
    assert_memory_equal(dump, expected, sizeof expected - 1);
}

TEST(wings_stand_beside_the_grid_only_where_there_is_room) {
    char dump[CANVAS_DUMP_SIZE];
    canvas_clear_wide(&canvas, THEME_BACKGROUND, viewport_fit(1280, 1024).margin);
    assert_true(box_is_empty(canvas_wing(&canvas, WING_LEFT)));
    canvas_clear_wide(&canvas, THEME_BACKGROUND, viewport_fit(1920, 1080).margin);
    canvas_label(&canvas, box_overlap(canvas_wing(&canvas, WING_LEFT), box_cells(-40, 0, 40, 1)),
                 ALIGN_LEFT, THEME_TEXT, "west");
    canvas_label(&canvas, canvas_wing(&canvas, WING_RIGHT), ALIGN_RIGHT, THEME_TEXT, "east");
    canvas_dump_wing(&canvas, WING_LEFT, dump);
    assert_memory_equal(dump, "west\n", 5);
    assert_true(canvas_shows(&canvas, "east"));
    canvas_dump(&canvas, dump);
    assert_int_equal(strlen(dump), CANVAS_ROWS);
}

TEST(magnifying_leaves_earlier_marks_alone_and_keeps_a_cut) {
    canvas_clear(&canvas, COLOUR_BLACK);
    canvas_fill(&canvas, (Box){10, 10, 20, 20}, RED);
    canvas_clip(&canvas, (Box){0, 0, 120, 400});
    canvas_fill(&canvas, (Box){110, 220, 20, 40}, RED);
    canvas_magnify(&canvas, 1, (Point){100, 200}, 150);
    const Box expected[] = {{10, 10, 20, 20}, {115, 230, 30, 60}, {115, 230, 15, 60}};
    assert_memory_equal(&canvas.marks[0].box, &expected[0], sizeof(Box));
    assert_memory_equal(&canvas.marks[1].box, &expected[1], sizeof(Box));
    assert_memory_equal(&canvas.marks[1].visible, &expected[2], sizeof(Box));
}

TEST(a_full_canvas_drops_further_marks) {
    canvas_clear(&canvas, THEME_BACKGROUND);
    for (int32_t i = 0; i <= MAX_MARKS; i++) {
        canvas_fill(&canvas, box_cells(0, 0, 1, 1), RED);
    }
    assert_int_equal(canvas.count, MAX_MARKS);
}

TEST(a_click_in_a_black_bar_is_in_no_cell) {
    const Viewport viewport = viewport_fit(1366, 768);
    assert_int_equal(viewport.cell, 20);
    const Point left = viewport_to_dots(viewport, (Point){viewport.box.x - 1, 100});
    const Point right =
        viewport_to_dots(viewport, (Point){viewport.box.x + viewport.box.width, 100});
    assert_false(box_contains(box_screen(), left));
    assert_false(box_contains(box_screen(), right));
    assert_int_equal(dots_to_cell(left).x, -1);
    assert_false(
        box_contains(box_screen(), viewport_to_dots(viewport, (Point){INT32_MIN, INT32_MAX})));
}

TEST(every_pixel_is_in_the_cell_that_is_drawn_there) {
    for (int32_t cell = MIN_CELL_PIXELS; cell <= MAX_CELL_PIXELS; cell++) {
        const Viewport viewport = viewport_fit(cell * CANVAS_COLUMNS + 7, cell * CANVAS_ROWS + 300);
        assert_int_equal(viewport.cell, cell);
        for (int32_t x = 0; x < viewport.box.width; x++) {
            const Point dots =
                viewport_to_dots(viewport, (Point){viewport.box.x + x, viewport.box.y + x});
            assert_int_equal(dots_to_cell(dots).x, x / cell);
            assert_int_equal(dots_to_cell(dots).y, x / cell);
        }
    }
}

TEST(fills_blend_and_light_adds_without_wrapping) {
    int32_t loads = 0;
    Composer *composer = composer_create((GlyphSource){load_quarter, &loads});
    canvas_clear(&canvas, COLOUR_RGB(0x804000));
    canvas_fill(&canvas, box_cells(0, 0, 1, 1), UINT32_C(0x7F000000));
    canvas_glow(&canvas, box_cells(1, 0, 1, 1), COLOUR_RGB(0xC02010));
    const Frame *frame = composer_compose(composer, &canvas, 10);
    assert_int_equal(pixel(frame, 9, 9), COLOUR_RGB(0x402000));
    assert_int_equal(pixel(frame, 10, 0), COLOUR_RGB(0xFF6010));
    composer_destroy(composer);
}

TEST(glyphs_turn_and_are_never_smoothed_at_any_size) {
    int32_t loads = 0;
    Composer *composer = composer_create((GlyphSource){load_quarter, &loads});
    canvas_clear(&canvas, COLOUR_BLACK);
    canvas_glyph(&canvas, box_cells(0, 0, 1, 1), 'a', RED);
    canvas_glyph_turned(&canvas, box_cells(0, 1, 1, 1), 'a', RED, TURN_MIRROR | TURN_FLIP);
    canvas_text(&canvas, 3, 3, RED, "text");
    for (int32_t cell = 12; cell <= 26; cell++) {
        const Frame *frame = composer_compose(composer, &canvas, cell);
        assert_int_equal(pixel(frame, 0, 0), RED);
        assert_int_equal(pixel(frame, 0, cell), COLOUR_BLACK);
        assert_int_equal(pixel(frame, cell - 1, 2 * cell - 1), RED);
        assert_int_equal(count_pixels(frame, RED) + count_pixels(frame, COLOUR_BLACK),
                         frame->width * frame->height);
    }
    composer_destroy(composer);
}

TEST(a_glyph_is_loaded_once_and_a_missing_one_is_a_box) {
    int32_t loads = 0;
    Composer *composer = composer_create((GlyphSource){load_quarter, &loads});
    for (int32_t x = 0; x < 3; x++) {
        canvas_clear(&canvas, COLOUR_BLACK);
        canvas_glyph(&canvas, box_cells(x, 0, 1, 1), 'x', RED);
        assert_int_equal(count_pixels(composer_compose(composer, &canvas, 8), RED), 20);
    }
    assert_int_equal(loads, 1);
    composer_destroy(composer);
}

TEST(more_characters_than_the_cache_holds_are_all_drawn) {
    int32_t loads = 0;
    Composer *composer = composer_create((GlyphSource){load_quarter, &loads});
    for (uint32_t page = 1; page <= 6; page++) {
        canvas_clear(&canvas, COLOUR_BLACK);
        for (int32_t i = 0; i < 1000; i++) {
            canvas_glyph(&canvas, box_cells(i % 28, i / 28, 1, 1), page * 1000 + (uint32_t)i, RED);
        }
        assert_int_equal(count_pixels(composer_compose(composer, &canvas, 8), RED), 16000);
    }
    composer_destroy(composer);
}

static void draw_random_mark(uint64_t seed) {
    Rng rng = rng_seeded(seed);
    int32_t values[6];
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        values[i] = rng_below(&rng, 4000);
    }
    const Box box = {values[0] - 300, values[1] - 300, values[2] / 8, values[3] / 8};
    const Colour colour = (Colour)rng_next(&rng);
    const Box clip =
        canvas_clip(&canvas, values[4] % 3 == 0 ? box_moved(box, 30, 50) : canvas_bounds(&canvas));
    if (values[5] % 7 == 0) {
        canvas_fill(&canvas, box_cells(values[0] % 28, values[1] % 38, 1 + values[2] % 3, 2),
                    COLOUR_RGB(colour));
    } else if (values[5] % 5 == 0) {
        canvas_fill(&canvas, box, colour);
    } else if (values[5] % 5 == 1) {
        canvas_glow(&canvas, box, colour);
    } else if (values[5] % 5 == 2) {
        canvas_glyph_turned(&canvas, box, 'x', colour, (Turn)(values[4] % 8));
    } else if (values[5] % 5 == 3) {
        canvas_outline(&canvas, box, 'a', colour);
    } else {
        canvas_text_at(&canvas, (Point){box.x, box.y}, ALIGN_CENTRE, box.height, colour, "ax─");
    }
    canvas_unclip(&canvas, clip);
}

static void copy_changes(Colour *screen, const Frame *frame) {
    for (int32_t i = 0; i < frame->changed_count; i++) {
        const Box box = frame->changed[i];
        for (int32_t y = box.y; y < box.y + box.height; y++) {
            const int32_t start = y * frame->width + box.x;
            memcpy(screen + start, frame->pixels + start, (size_t)box.width * sizeof *screen);
        }
    }
}

TEST(uploading_only_the_changes_gives_the_same_picture_as_painting_afresh) {
    const int32_t cell = 13;
    const size_t size =
        sizeof(Colour) * (CANVAS_COLUMNS + 6) * CANVAS_ROWS * (size_t)cell * (size_t)cell;
    Colour *screen = malloc(size);
    int32_t loads = 0;
    Composer *kept = composer_create((GlyphSource){load_quarter, &loads});
    for (uint64_t frame = 0; frame < 40; frame++) {
        canvas_clear_wide(&canvas, frame < 30 ? THEME_BACKGROUND : THEME_PANEL, 250);
        for (uint64_t i = 0; i < 150; i++) {
            draw_random_mark(i % 40 == frame ? i + 1000 : i);
        }
        copy_changes(screen, composer_compose(kept, &canvas, cell));
        Composer *fresh = composer_create((GlyphSource){load_quarter, &loads});
        assert_int_equal(memcmp(screen, composer_compose(fresh, &canvas, cell)->pixels, size), 0);
        composer_destroy(fresh);
    }
    assert_int_equal(composer_compose(kept, &canvas, cell)->changed_count, 0);
    canvas_fill(&canvas, box_cells(4, 5, 1, 1), RED);
    const Frame *frame = composer_compose(kept, &canvas, cell);
    assert_int_equal(frame->changed_count, 1);
    assert_memory_equal(&frame->changed[0], (&(Box){7 * cell, 5 * cell, cell, cell}), sizeof(Box));
    composer_destroy(kept);
    free(screen);
}

TEST(any_ink_is_made_legible_on_any_paper) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < 2000; i++) {
        const Colour ink = COLOUR_RGB(rng_next(&rng));
        const Colour paper = COLOUR_RGB(rng_next(&rng));
        assert_true(abs_i32(colour_luma(colour_legible(ink, paper)) - colour_luma(paper)) >= 90);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dump_shows_text_and_glyphs_and_what_covers_them),
        cmocka_unit_test(a_long_name_keeps_its_end),
        cmocka_unit_test(wings_stand_beside_the_grid_only_where_there_is_room),
        cmocka_unit_test(magnifying_leaves_earlier_marks_alone_and_keeps_a_cut),
        cmocka_unit_test(a_full_canvas_drops_further_marks),
        cmocka_unit_test(a_click_in_a_black_bar_is_in_no_cell),
        cmocka_unit_test(every_pixel_is_in_the_cell_that_is_drawn_there),
        cmocka_unit_test(fills_blend_and_light_adds_without_wrapping),
        cmocka_unit_test(glyphs_turn_and_are_never_smoothed_at_any_size),
        cmocka_unit_test(a_glyph_is_loaded_once_and_a_missing_one_is_a_box),
        cmocka_unit_test(more_characters_than_the_cache_holds_are_all_drawn),
        cmocka_unit_test(uploading_only_the_changes_gives_the_same_picture_as_painting_afresh),
        cmocka_unit_test(any_ink_is_made_legible_on_any_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
