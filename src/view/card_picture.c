// A card's picture: its own art, or the glyphs that its troops have on the field.
#include "picture.h"
#include "view/card_face.h"

enum {
    LARGE = 2 * DOTS,
    MOST_SHOWN = 8, // members of a swarm
    GLYPH_PIXELS = 8,
};

#define GREYED_WASH (colour_fade(COLOUR_RGB(0x59627A), 72))

// Whole cells, since only at those is a glyph crisp in a window of any size.
static int32_t size_that_fits(int32_t width, int32_t height) {
    const int32_t fits = min_i32(width, height);
    if (fits >= DOTS) {
        return min_i32(fits / DOTS * DOTS, LARGE);
    }
    return fits < GLYPH_SMALL ? fits : fits / GLYPH_SMALL * GLYPH_SMALL;
}

// The font leaves its last row and column empty.
static void draw_glyph(Canvas *canvas, Box box, const Glyphs *glyphs, Colour colour,
                       const Brush *brush) {
    const int32_t nudge = box.width / (2 * GLYPH_PIXELS) / PIXEL * PIXEL;
    canvas_glyph(canvas, box_moved(box, nudge, nudge), glyphs_pick(glyphs, 0),
                 brush_washed(brush, colour_legible(colour, THEME_PANEL)));
}

// Up to three stand in a row, and more in two. Without room for three, one stands for all.
static void draw_troops(Canvas *canvas, Box box, const Card *card, const UnitArt *art,
                        const UnitKind *kind, const Brush *brush) {
    int32_t count = min_i32(card->member_count, MOST_SHOWN);
    const bool two_rows = count > 3 || (count == 3 && box.width < 3 * DOTS);
    int32_t rows = two_rows && box.height >= LARGE ? 2 : 1;
    int32_t columns = min_i32((count + rows - 1) / rows, box.width / DOTS);
    if (rows * columns < min_i32(count, 3) || box.height <= DOTS) {
        rows = columns = 1;
    }
    count = min_i32(count, rows * columns);
    const int32_t size = size_that_fits(box.width / columns, box.height / rows);
    const int32_t drawn_size = art->size > 0 ? art->size : kind->size * ART_PIXELS;
    const Colour ink = card_is_champion(card) ? THEME_GOLD : ink_colour(art->ink, brush->team);
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = i / columns;
        const int32_t in_row = min_i32(count - row * columns, columns);
        const Point offset = {(2 * (i % columns) - in_row + 1) * size / 2,
                              (2 * row - rows + 1) * size / 2};
        const Box place = box_around(point_moved(box_centre(box), offset), size, size);
        draw_glyph(canvas, place, &art->glyph, ink, brush);
        picture_draw(canvas, &art->picture, drawn_size, place, brush);
        if (count == 1 && box.width >= 2 * size) {
            picture_draw(canvas, &art->weapon, ART_PIXELS, box_moved(place, size, 0), brush);
        }
    }
}

void card_draw_picture(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                       bool greyed) {
    const Card *rule = &rules->cards[card];
    const CardArt *own = art_find_card(art, card_look(rule));
    const Brush brush = {.team = theme_team(true, false), .wash = greyed ? GREYED_WASH : 0};
    const int32_t size = size_that_fits(box.width, box.height);
    const Box square = box_around(box_centre(box), size, size);
    if (own != NULL && own->glyph.count > 0 && (size < LARGE || own->picture.count == 0)) {
        draw_glyph(canvas, square, &own->glyph, ink_colour(own->ink, brush.team), &brush);
    } else if (own != NULL && own->picture.count > 0) {
        picture_draw(canvas, &own->picture, PICTURE_SIZE, square, &brush);
    } else if (rule->unit == NONE) {
        const UnitArt plain = art_plain_unit(rule->name);
        draw_glyph(canvas, square, &plain.glyph, THEME_TEXT, &brush);
    } else {
        const UnitKind *kind = &rules->units[rule->unit];
        const UnitArt unit = figure_art(art, kind);
        if (kind->body != BODY_BUILDING) {
            draw_troops(canvas, box, rule, &unit, kind, &brush);
        } else if (size < LARGE || unit.picture.count == 0) {
            draw_glyph(canvas, square, &unit.glyph, ink_colour(unit.ink, brush.team), &brush);
        } else {
            picture_draw(canvas, &unit.picture, kind->size * ART_PIXELS, square, &brush);
        }
    }
}
