// Telling troops and cards apart, in painted pixels.
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas_rig.h"
#include "support/testing.h"
#include "view/card_face.h"
#include "view/studio.h"

enum {
    FONT = 8,          // pixels across a glyph
    LEAST_APART = 9,   // of them, between two troops
    LEAST_SHIFTED = 8, // the same, with one moved by a pixel: an eye does not align them
    X = 9,
    Y = 22,
};

// A troop's ink, brought to one cell if it is larger: size alone must not tell two apart.
typedef struct {
    bool ink[STUDIO_CELL][STUDIO_CELL];
} Shape;

static Shape painted_shape(Studio *studio, int32_t kind, int32_t cell) {
    Unit *unit = studio_newest(studio, SIDE_BLUE);
    unit->kind = kind;
    unit->health = studio->rules->units[kind].health;
    studio_draw(studio);
    const Frame *frame = composer_compose(studio->composer, &studio->canvas, cell);
    const UnitArt *art = art_find_unit(studio->art, studio->rules->units[kind].id);
    const Mark *mark =
        studio_find(studio, box_inset(studio_cell(studio, X, Y), -DOTS), art->glyph.items[0]);
    assert_non_null(mark);
    Shape shape = {0};
    for (int32_t y = 0; y < cell; y++) {
        for (int32_t x = 0; x < cell; x++) {
            const int32_t across = mark->box.x * cell + (2 * x + 1) * mark->box.width / 2;
            const int32_t down = mark->box.y * cell + (2 * y + 1) * mark->box.height / 2;
            shape.ink[y][x] =
                frame->pixels[down / DOTS * frame->width + across / DOTS] == mark->colour;
        }
    }
    return shape;
}

static bool inked(const Shape *shape, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < STUDIO_CELL && y < STUDIO_CELL && shape->ink[y][x];
}

// Both the shift and the result are in the font's pixels.
static int32_t difference(const Shape *a, const Shape *b, Point shift, int32_t cell) {
    const int32_t pixel = cell / FONT;
    int32_t count = 0;
    for (int32_t y = -pixel; y < cell + pixel; y++) {
        for (int32_t x = -pixel; x < cell + pixel; x++) {
            count += inked(a, x, y) != inked(b, x + shift.x * pixel, y + shift.y * pixel) ? 1 : 0;
        }
    }
    return count / (pixel * pixel);
}

static bool look_alike(const Shape *a, const Shape *b, int32_t cell) {
    bool alike = difference(a, b, (Point){0, 0}, cell) < LEAST_APART;
    for (int32_t i = 0; i < 9; i++) {
        alike = alike || difference(a, b, (Point){i % 3 - 1, i / 3 - 1}, cell) < LEAST_SHIFTED;
    }
    return alike;
}

// An expedition's troops have art and are in no rules, so each gets a body here.
static Studio *open_with_every_troop(void) {
    Studio *studio = studio_open("royale", "");
    Text extra = {0};
    for (int32_t i = 0; i < studio->art->unit_count; i++) {
        if (rules_find_unit(studio->rules, studio->art->units[i].id) == NONE) {
            text_format(&extra, "[unit %s]\nhealth = 1\n", studio->art->units[i].id);
        }
    }
    studio_close(studio);
    studio = studio_open("royale", text_string(&extra));
    text_free(&extra);
    return studio;
}

TEST(no_troop_can_be_taken_for_another) {
    Studio *studio = open_with_every_troop();
    studio->scene.options.snap_to_cells = true;
    studio_put(studio, SIDE_BLUE, "post", X, Y);
    studio_step(studio, 3 * TICKS_PER_SECOND);
    const UnitKind *kinds = studio->rules->units;
    Shape *shapes = calloc(MAX_UNIT_KINDS, sizeof *shapes);
    assert_non_null(shapes);
    for (int32_t cell = 16; cell <= STUDIO_CELL; cell += FONT) {
        int32_t troops[MAX_UNIT_KINDS];
        int32_t count = 0;
        for (int32_t kind = 0; kind < studio->rules->unit_count; kind++) {
            // No card places the trio's musketeer, which is only there for mods.
            if (kinds[kind].body != BODY_BUILDING &&
                strcmp(kinds[kind].id, "trio_musketeer") != 0 &&
                art_find_unit(studio->art, kinds[kind].id) != NULL) {
                shapes[count] = painted_shape(studio, kind, cell);
                troops[count++] = kind;
            }
        }
        assert_true(count >= 53);
        for (int32_t a = 0; a < count; a++) {
            for (int32_t b = 0; b < a; b++) {
                if (look_alike(&shapes[a], &shapes[b], cell)) {
                    fail_msg("%s is like %s at %d pixels", kinds[troops[a]].id, kinds[troops[b]].id,
                             (int)cell);
                }
            }
        }
    }
    free(shapes);
    studio_close(studio);
}

static void draw_face(Studio *studio, Box box, int32_t card, CardLook look) {
    canvas_clear(&studio->canvas, THEME_BACKGROUND);
    card_draw_face(&studio->canvas, box, studio->rules, studio->art, card, look);
}

static const Mark *last_mark(const Studio *studio, MarkKind kind, Colour colour) {
    const Mark *found = NULL;
    for (int32_t i = 0; i < studio->canvas.count; i++) {
        const Mark *mark = &studio->canvas.marks[i];
        found =
            mark->kind == kind && (colour == COLOUR_NONE || mark->colour == colour) ? mark : found;
    }
    assert_non_null(found);
    return found;
}

TEST(small_cards_share_a_glyph_only_with_their_own_unit) {
    Studio *studio = studio_open("royale", "");
    const Rules *rules = studio->rules;
    uint32_t glyphs[MAX_CARDS];
    for (int32_t card = 0; card < rules_find_card(rules, "post"); card++) {
        const int32_t unit = rules->cards[card].unit;
        draw_face(studio, box_cells(0, 0, 1, 1), card, (CardLook){0});
        glyphs[card] = last_mark(studio, MARK_SQUARE, COLOUR_NONE)->character;
        if (unit != NONE) {
            assert_int_equal(glyphs[card],
                             art_find_unit(studio->art, rules->units[unit].id)->glyph.items[0]);
        }
        for (int32_t other = 0; other < card; other++) {
            assert_int_equal(glyphs[card] == glyphs[other],
                             unit != NONE && unit == rules->cards[other].unit);
        }
    }
    studio_close(studio);
}

TEST(cards_of_one_size_have_one_font_and_whole_glyphs) {
    Studio *studio =
        studio_open("royale", "[card long]\nlike = pebble\nname = Antidisestablishment\n");
    for (int32_t width = 3 * DOTS; width <= 8 * DOTS; width += DOTS / 2) {
        for (int32_t rows = width < 5 * DOTS ? 3 : 1; rows <= 5; rows++) {
            int32_t font = 0;
            for (int32_t card = 0; card < studio->rules->card_count; card++) {
                draw_face(studio, (Box){0, 0, width, rows * DOTS}, card, (CardLook){.key = "1"});
                const int32_t height = last_mark(studio, MARK_TEXT, THEME_TEXT)->box.height;
                font = card == 0 ? height : font;
                assert_int_equal(height, font);
                assert_int_equal(last_mark(studio, MARK_SQUARE, COLOUR_NONE)->box.width % DOTS, 0);
            }
        }
    }
    studio_close(studio);
}

TEST(the_cost_is_the_only_number_in_a_corner) {
    Studio *studio = studio_open("royale", "");
    const Box boxes[] = {box_cells(0, 0, 6, 4), box_cells(0, 0, 5, 3)};
    for (int32_t i = 0; i < COUNT_OF(boxes); i++) {
        draw_face(studio, boxes[i], rules_find_card(studio->rules, "knight"),
                  (CardLook){.key = "1"});
        const Mark *key = last_mark(studio, MARK_TEXT, COLOUR_NONE);
        assert_int_equal(key->character, '1');
        assert_true(box_centre(key->box).y > DOTS ||
                    abs_i32(box_centre(key->box).x - box_centre(boxes[i]).x) < DOTS);
    }
    studio_close(studio);
}

TEST(an_echo_costs_plus_one_until_it_wears_another_face) {
    Studio *studio = studio_open("royale", "");
    const Box boxes[] = {box_cells(0, 0, 6, 4), box_cells(0, 0, 7, 1), box_cells(0, 0, 2, 2)};
    for (int32_t i = 0; i < COUNT_OF(boxes); i++) {
        draw_face(studio, boxes[i], rules_find_card(studio->rules, "echo"),
                  (CardLook){.greyed = true});
        const Mark *figure = last_mark(studio, MARK_TEXT, COLOUR_NONE);
        assert_true(figure->character == '1' && figure[-1].character == '+');
        draw_face(studio, boxes[i], rules_find_card(studio->rules, "knight"),
                  (CardLook){.surcharge = 1});
        figure = last_mark(studio, MARK_TEXT, COLOUR_NONE);
        assert_true(figure->character == '4' && figure[-1].character != '+');
    }
    studio_close(studio);
}

TEST(the_first_releases_art_still_draws) {
    Studio *studio = studio_open("royale", "");
    Faults faults = {0};
    Art *shipped = studio->art;
    studio->art = art_load((DataSource){.folder = "tests/release/1.0/data"}, NULL, &faults);
    assert_non_null(studio->art);
    const Box box = box_cells(0, 0, 6, 4);
    draw_face(studio, box, rules_find_card(studio->rules, "wizard"), (CardLook){0});
    assert_non_null(studio_find(studio, box, 'W'));
    assert_non_null(studio_find(studio, box, 0x2666)); // the tip of his staff
    // A picture without a glyph to stand for it shrinks.
    draw_face(studio, box_cells(0, 0, 1, 1), rules_find_card(studio->rules, "fireball"),
              (CardLook){0});
    assert_non_null(studio_find(studio, box, 0x263C));
    art_free(studio->art);
    studio->art = shipped;
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_troop_can_be_taken_for_another),
        cmocka_unit_test(small_cards_share_a_glyph_only_with_their_own_unit),
        cmocka_unit_test(cards_of_one_size_have_one_font_and_whole_glyphs),
        cmocka_unit_test(the_cost_is_the_only_number_in_a_corner),
        cmocka_unit_test(an_echo_costs_plus_one_until_it_wears_another_face),
        cmocka_unit_test(the_first_releases_art_still_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
