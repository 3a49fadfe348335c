#include "view/card_face.h"

#include <stdio.h>

#include "base/utf8.h"
#include "picture.h"

enum {
    SMALL_TEXT = 2 * DOTS / 3,
    SMALLEST_NAME = 7 * DOTS / 12,
    MARGIN = 3 * PIXEL,
    MOST_SHOWN = 8, // members of a swarm
};

#define GREYED_WASH (colour_fade(COLOUR_RGB(0x59627A), 72))
#define CHAMPION_BORDER COLOUR_RGB(0x94702A) // duller than the gold of a selection
#define CHAMPION_PANEL COLOUR_RGB(0x2B2210)
#define GREYED_TEXT COLOUR_RGB(0x838DA5)

static bool is_one_line(Box box) {
    return box.height < 4 * DOTS / 3;
}

// The largest square in the box at which glyphs stay even.
static Box even_square(Box box, int32_t most) {
    const int32_t fits = min_i32(min_i32(box.width, box.height), most);
    const int32_t size = fits < GLYPH_SMALL ? fits : fits / GLYPH_SMALL * GLYPH_SMALL;
    return box_around(box_centre(box), size, size);
}

// Wings and weapons take this share of a glyph's width, out of FULL.
static int32_t trimmings(const UnitArt *art, const UnitKind *kind) {
    bool both_sides = kind->body == BODY_AIR;
    for (int32_t i = 0; i < art->weapon.count; i++) {
        both_sides = both_sides || art->weapon.parts[i].x < -ART_PIXELS / 2;
    }
    if (both_sides) {
        return FULL;
    }
    return art->weapon.count > 0 ? FULL / 2 : 0;
}

static void draw_member(Canvas *canvas, Box box, const UnitArt *art, const UnitKind *kind,
                        bool trimmed, bool crowned, const Brush *brush) {
    if (trimmed && kind->body == BODY_AIR) {
        figure_draw_wings(canvas, art, box, brush);
    } else if (trimmed && art->weapon.count > 0) {
        box.x -= trimmings(art, kind) < FULL ? box.width / 4 : 0;
        figure_draw_weapon(canvas, art, box, false, (Point){-PIXEL, 0}, brush);
    }
    figure_draw(canvas, art, kind, box, brush);
    if (crowned) {
        figure_draw_crown(canvas, box, brush);
    }
}

// Up to three stand in a row; more in two.
static void draw_troops(Canvas *canvas, Box box, const UnitArt *art, const UnitKind *kind,
                        int32_t count, bool crowned, const Brush *brush) {
    const int32_t rows = count > 3 ? 2 : 1;
    const int32_t columns = (count + rows - 1) / rows;
    // A weapon reaches above its owner, and a crown further.
    const int32_t armed = !is_one_line(box) && rows == 1 ? box.height / 6 : 0;
    const int32_t headroom = crowned ? box.height / 3 : armed;
    const Box place = {0, 0, box.width / columns, box.height / rows - headroom};
    const int32_t alone = kind->size > 1 ? 2 * DOTS : 5 * DOTS / 3;
    const int32_t most = count == 2 ? 4 * DOTS / 3 : DOTS;
    const int32_t size = even_square(place, count == 1 ? alone : most).width;
    const int32_t wide = size + share_of(size, trimmings(art, kind));
    const bool trimmed = wide <= place.width && !is_one_line(box);
    const int32_t step = min_i32((trimmed ? wide : size) + 2 * PIXEL, place.width);
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = i / columns;
        const int32_t in_row = min_i32(count - row * columns, columns);
        const Point offset = {(2 * (i % columns) - in_row + 1) * step / 2,
                              (2 * row - rows + 1) * size / 2 + headroom / (crowned ? 2 : 4)};
        draw_member(canvas, box_around(point_moved(box_centre(box), offset), size, size), art, kind,
                    trimmed, crowned, brush);
    }
}

void card_draw_picture(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                       bool greyed) {
    const Card *rule = &rules->cards[card];
    const CardArt *own = art_find_card(art, rule->id);
    const Brush brush = {.team = theme_team(true, false), .wash = greyed ? GREYED_WASH : 0};
    const Box square = even_square(box, 2 * DOTS);
    if (own != NULL && own->picture.count > 0) {
        picture_draw(canvas, &own->picture, PICTURE_SIZE, square, &brush);
    } else if (rule->unit == NONE) {
        canvas_glyph(canvas, square, art_plain_unit(rule->name).glyph.items[0],
                     brush_washed(&brush, THEME_TEXT));
    } else {
        const UnitKind *kind = &rules->units[rule->unit];
        const UnitArt unit = figure_art(art, kind);
        if (kind->body == BODY_BUILDING) {
            figure_draw(canvas, &unit, kind, square, &brush);
        } else {
            const bool cramped = box.width < 5 * DOTS / 2 || is_one_line(box);
            const int32_t shown = cramped ? 1 : min_i32(rule->member_count, MOST_SHOWN);
            draw_troops(canvas, box, &unit, kind, shown, card_is_champion(rule), &brush);
        }
    }
}

// The height of the letters at which a name fills a width.
static int32_t name_height(const char *name, int32_t width) {
    return 2 * width / max_i32(utf8_length(name), 1) / (2 * PIXEL) * 2 * PIXEL;
}

// The whole name if it fits or nearly does, and otherwise the short one; small if need be.
static void draw_name(Canvas *canvas, Box box, Align align, const Card *card, const Art *art,
                      Colour colour) {
    const CardArt *own = art_find_card(art, card->id);
    const char *brief = own != NULL && own->short_name[0] != '\0' ? own->short_name : card->name;
    const char *name = name_height(card->name, box.width) >= SMALL_TEXT ? card->name : brief;
    const int32_t fits = name_height(name, box.width);
    if (fits >= DOTS || fits < SMALLEST_NAME) {
        canvas_label(canvas, box, align, colour, name);
    } else {
        const Point at = {box.x + box.width * (int32_t)align / 2, box.y + (box.height - fits) / 2};
        canvas_text_at(canvas, at, align, fits, colour, name);
    }
}

// A drop of elixir in the top right corner.
static void draw_cost(Canvas *canvas, Box box, int32_t cost, bool greyed) {
    char text[12];
    const int32_t digits = snprintf(text, sizeof text, "%d", (int)cost);
    const int32_t height = box.width < 3 * DOTS ? SMALL_TEXT : min_i32(DOTS, box.height);
    const int32_t width = digits * height / 2 + height / 4;
    const Box drop = {box.x + box.width - width, box.y, width, height};
    draw_rounded(canvas, drop, 2 * PIXEL, COLOUR_RGB(greyed ? 0x3A2547 : 0x9A2DB0));
    canvas_text_at(canvas, (Point){box_centre(drop).x, drop.y}, ALIGN_CENTRE, height,
                   greyed ? COLOUR_RGB(0xCF9FDE) : COLOUR_WHITE, text);
}

static void draw_panel(Canvas *canvas, Box box, CardLook look, bool champion) {
    const Colour border = champion ? CHAMPION_BORDER : THEME_BORDER;
    const Colour panel = champion ? CHAMPION_PANEL : THEME_PANEL;
    const Colour resting = look.greyed ? colour_scale(border, 55) : border;
    const Colour edge = look.hovered ? THEME_MUTED : resting;
    const Colour paper = look.greyed ? colour_scale(panel, 70) : panel;
    const Box inside = box_inset(box, look.selected || box.height >= 2 * DOTS ? 2 * PIXEL : PIXEL);
    draw_rounded(canvas, box, 2 * PIXEL, look.selected ? THEME_GOLD : edge);
    canvas_fill(canvas, inside, look.selected || look.hovered ? THEME_RAISED : paper);
    if (look.greyed) {
        const int32_t height = inside.height * clamp_i32(look.ready, 0, 100) / 100;
        canvas_fill(canvas,
                    (Box){inside.x, inside.y + inside.height - height, inside.width, height},
                    colour_fade(THEME_ELIXIR, 9));
    }
}

void card_draw_face(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                    CardLook look) {
    const Card *rule = &rules->cards[card];
    const Colour ink = look.greyed ? GREYED_TEXT : THEME_TEXT;
    const bool upright = box.height >= 5 * DOTS / 2 && box.width < 3 * box.height;
    draw_panel(canvas, box, look, card_is_champion(rule));
    Box picture = box_inset(box, !is_one_line(box) ? MARGIN : 0);
    Box room = box_inset(box, PIXEL);
    if (upright) {
        const Box name = {box.x + PIXEL, box.y + box.height - DOTS - 2 * PIXEL,
                          box.width - 2 * PIXEL, DOTS};
        const int32_t inset = box.height < 4 * DOTS ? TEXT_DOTS : 0; // clear of the key and cost
        picture = (Box){picture.x + inset, picture.y + (inset > 0 ? 0 : DOTS / 3),
                        picture.width - 2 * inset, name.y - picture.y - (inset > 0 ? 0 : DOTS / 3)};
        room.height = name.y + 2 * PIXEL - room.y; // a basket or a tail stops short of the name
        draw_name(canvas, name, ALIGN_CENTRE, rule, art, ink);
    } else if (box.width >= 5 * DOTS) {
        picture.x += look.key != NULL ? 3 * DOTS / 4 : 2 * PIXEL;
        picture.width = !is_one_line(box) ? min_i32(box.width / 3, 2 * box.height) : DOTS;
        const int32_t left = picture.x + picture.width + (!is_one_line(box) ? DOTS / 3 : DOTS / 4);
        draw_name(canvas, (Box){left, box.y, box.x + box.width - left - 3 * DOTS / 4, box.height},
                  ALIGN_LEFT, rule, art, ink);
    } else if (is_one_line(box) && box.width >= 3 * DOTS / 2) {
        picture.width -= DOTS / 3;
    }
    const Box clip = canvas_clip(canvas, room);
    card_draw_picture(canvas, picture, rules, art, card, look.greyed);
    canvas_unclip(canvas, clip);
    if (box.width >= 3 * DOTS / 2) {
        draw_cost(canvas, box, rule->cost + look.surcharge, look.greyed);
    }
    if (look.key != NULL) {
        canvas_label(canvas, (Box){box.x + 4 * PIXEL, box.y + PIXEL, box.width / 2, DOTS},
                     ALIGN_LEFT, look.greyed ? GREYED_TEXT : THEME_MUTED, look.key);
    }
}
