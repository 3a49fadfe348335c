#include "offer_tile.h"

#include "gfx/paragraph.h"
#include "kit.h"
#include "page_parts.h"
#include "scenes.h"
#include "view/card_face.h"

enum {
    TILES_IN_A_ROW = 4,
    TALL = 6 * DOTS,
    ARROW_UP = 0x25B2,
};

Box offer_tile_box(int32_t offer, int32_t count) {
    const int32_t rows = count > TILES_IN_A_ROW ? 2 : 1;
    const int32_t columns = max_i32((count + rows - 1) / rows, 3);
    const int32_t in_row = min_i32(count - offer / columns * columns, columns);
    const Box row = box_text(UI_MARGIN, TILES_ROW + offer / columns * TILE_ROWS / rows, UI_WIDTH,
                             TILE_ROWS / rows);
    const Box tile = column_of(row, offer % columns, columns);
    return box_moved(tile, (columns - in_row) * tile.width / 2, 0);
}

static Colour kind_colour(OfferedKind kind) {
    static const Colour colours[] = {[OFFERED_CARD] = COLOUR_RGB(0x8FC3FF),
                                     [OFFERED_UPGRADE] = THEME_GOOD,
                                     [OFFERED_RELIC] = COLOUR_RGB(0xD9A6FF),
                                     [OFFERED_MENDING] = THEME_WARNING,
                                     [OFFERED_REBUILDING] = THEME_WARNING};
    return colours[kind];
}

static void draw_picture(const Journey *journey, Canvas *canvas, Box box, const RunOffer *offer) {
    const Rules *rules = journey->book->rules;
    const Country country = journey_country(journey);
    const int32_t card = rules_find_card(rules, offer->id); // NONE for a repair
    const bool large = box.width > 2 * DOTS;
    if (offer->kind == OFFERED_RELIC) {
        const Note note = relic_note(journey->book, offer->id);
        note_draw_badge(canvas, box_inset(box, large ? DOTS / 4 : 0), &note);
    } else if (card == NONE) {
        country_draw_landmark(&country, canvas, box,
                              offer->kind == OFFERED_MENDING ? "anvil" : "tower",
                              (LandmarkLook){0});
    } else if (large) {
        draw_large_picture(journey->app, canvas, box_centre(box), rules, card);
    } else {
        card_draw_picture(canvas, box, rules, journey->app->art, card, false);
    }
    if (offer->kind == OFFERED_UPGRADE || offer->upgraded) {
        const Box arrow = {box.x + box.width, box_centre(box).y - DOTS / 2, DOTS, DOTS};
        canvas_glyph(canvas, arrow, ARROW_UP, THEME_GOOD);
        canvas_glyph(canvas, box_moved(arrow, 0, 2 * DOTS / 3), ARROW_UP,
                     colour_scale(THEME_GOOD, 60));
    }
}

static void draw_name(Canvas *canvas, Box box, const char *name) {
    const int32_t size = paragraph_height(name, box.width, DOTS) <= box.height ? DOTS : SMALL_TEXT;
    const int32_t height = paragraph_height(name, box.width, size);
    if (height > box.height) {
        canvas_label_sized(canvas, box, ALIGN_CENTRE, size, THEME_TEXT, name);
    } else {
        paragraph_draw_sized(canvas, box_moved(box, 0, (box.height - height) / 2), ALIGN_CENTRE,
                             size, THEME_TEXT, name);
    }
}

// Empty until the offer is chosen. The square font's own tick looks like a J.
static void draw_tick_box(Canvas *canvas, Point corner, bool chosen) {
    static const int32_t rows[] = {3, 4, 5, 4, 3, 2, 1};
    const int32_t step = DOTS / 8;
    const Box box = {corner.x, corner.y, 9 * step, DOTS};
    canvas_fill(canvas, box, chosen ? THEME_GOOD : THEME_BACKGROUND);
    canvas_frame(canvas, box, LINE_DOTS, chosen ? THEME_GOOD : THEME_MUTED);
    for (int32_t i = 0; chosen && i < COUNT_OF(rows); i++) {
        canvas_fill(canvas, (Box){box.x + (i + 1) * step, box.y + rows[i] * step, step, 2 * step},
                    THEME_BACKGROUND);
    }
}

static void draw_border(Canvas *canvas, Box box, Colour colour, TileLook look) {
    canvas_frame(canvas, box, (look.lit || look.chosen ? 2 : 1) * LINE_DOTS,
                 look.lit       ? THEME_GOLD
                 : look.chosen  ? COLOUR_WHITE
                 : look.hovered ? colour
                                : colour_scale(colour, 42));
}

void offer_tile_draw(const Journey *journey, Canvas *canvas, Box box, int32_t offer,
                     TileLook look) {
    const Run *run = journey->run;
    const RunOffer *offered = &run->offers[offer];
    const OfferWords words = offer_words(journey->book, run, offered);
    const Colour colour = kind_colour(offered->kind);
    const bool tall = box.height >= TALL;
    const int32_t size = tall ? 4 * DOTS : 2 * DOTS;
    const Box band = {box.x, box.y, box.width, tall ? 5 * DOTS / 4 : DOTS - LINE_DOTS};
    const Box heading = {band.x + DOTS / 4, band.y, band.width - DOTS / 2, band.height};
    const Box picture = {box_centre(box).x - size / 2, band.y + band.height + (tall ? DOTS / 4 : 0),
                         size, size};
    const int32_t foot = picture.y + size;
    canvas_fill(canvas, box,
                colour_mix(THEME_PANEL, colour,
                           look.chosen    ? 16
                           : look.hovered ? 9
                                          : 3));
    canvas_fill(canvas, band, colour_mix(THEME_PANEL, colour, look.chosen ? 36 : 20));
    canvas_label_sized(canvas, heading, offered->price > 0 ? ALIGN_LEFT : ALIGN_CENTRE,
                       tall ? DOTS : SMALL_TEXT, colour, words.kind);
    if (offered->price > 0 && !offered->taken) {
        kit_draw_gold(canvas, heading, offered->price <= run->gold ? THEME_GOLD : THEME_BAD,
                      offered->price);
    }
    draw_picture(journey, canvas, picture, offered);
    draw_name(canvas, (Box){heading.x, foot, heading.width, box.y + box.height - foot},
              words.name.text);
    if (run_refusal(journey->book, run, offer, NONE) != NULL) {
        canvas_fill(canvas, box, colour_fade(THEME_BACKGROUND, offered->taken ? 82 : 40));
    }
    if (offered->taken) {
        canvas_label(canvas, box, ALIGN_CENTRE, THEME_GOOD, "√ Yours");
    } else {
        draw_tick_box(canvas, (Point){box.x + DOTS / 6, band.y + band.height + DOTS / 6},
                      look.chosen);
    }
    draw_border(canvas, box, colour, look);
}
