#include "view/card_face.h"

#include <stdio.h>

#include "base/utf8.h"
#include "card_marks.h"

enum {
    NAME_LETTERS = 10, // a card with room for so many has large lettering
    SHORT_NAME_LETTERS = 8,
    EDGE = 2 * PIXEL,
    LONG_ROW = 10 * DOTS,
};

#define CHAMPION_BORDER COLOUR_RGB(0x94702A) // duller than the gold of a selection
#define CHAMPION_PANEL COLOUR_RGB(0x2B2210)
#define GREYED_TEXT COLOUR_RGB(0x838DA5)

// The lettering follows from `room` alone, so cards of one size have one font.
static void draw_name(Canvas *canvas, Box room, Align align, const Card *card, const Art *art,
                      Colour colour) {
    const bool large = room.width >= NAME_LETTERS * TEXT_DOTS && room.height >= DOTS;
    const int32_t height = large ? DOTS : card_small_text(SHORT_NAME_LETTERS, room.width);
    const CardArt *own = art_find_card(art, card_look(card));
    const bool shortened = utf8_length(card->name) * height / 2 > room.width && own != NULL &&
                           own->short_name[0] != '\0';
    const char *name = shortened ? own->short_name : card->name;
    if (!card_is_upgraded(card)) {
        canvas_label_sized(canvas, room, align, height, colour, name);
        return;
    }
    // An upgrade's plus outlasts the letters before it.
    const int32_t letters = min_i32(utf8_length(name) - !shortened, room.width * 2 / height - 1);
    const char *end = name;
    for (int32_t i = 0; i < letters; i++) {
        utf8_next(&end);
    }
    char marked[TITLE_SIZE + 1];
    (void)snprintf(marked, sizeof marked, "%.*s+", (int)(end - name), name);
    canvas_label_sized(canvas, room, align, height, colour == THEME_TEXT ? THEME_GOOD : colour,
                       marked);
}

static void draw_panel(Canvas *canvas, Box box, CardLook look, bool champion) {
    const Colour border = champion ? CHAMPION_BORDER : THEME_BORDER;
    const Colour panel = champion ? CHAMPION_PANEL : THEME_PANEL;
    const Colour resting = look.greyed ? colour_scale(border, 55) : border;
    const Colour edge = look.hovered ? THEME_MUTED : resting;
    const Colour paper = look.greyed ? colour_scale(panel, 70) : panel;
    const Box inside = box_inset(box, look.selected || box.height >= 2 * DOTS ? EDGE : PIXEL);
    canvas_fill(canvas, box, look.selected ? THEME_GOLD : edge);
    canvas_fill(canvas, inside, look.selected || look.hovered ? THEME_RAISED : paper);
    if (look.greyed) {
        const int32_t height = inside.height * clamp_i32(look.ready, 0, 100) / 100;
        canvas_fill(canvas, box_edge(inside, (Point){0, 1}, height), colour_fade(THEME_ELIXIR, 9));
    }
}

// Where the parts of a face go. A part that it lacks is empty.
typedef struct {
    Box picture, name, cap;
    Align align;
} FaceLayout;

// The key is never in a corner, where it would be taken for the cost.
static FaceLayout upright_layout(Box box, Box cap) {
    const bool tall = box.height >= 4 * DOTS;
    const int32_t name_height = box.height >= 7 * DOTS / 2 ? DOTS : SMALL_TEXT;
    const int32_t name_top = box.y + box.height - name_height - (tall ? 2 * EDGE : EDGE);
    const int32_t top = box.y + (tall ? SMALL_TEXT : EDGE);
    const int32_t margin = tall ? EDGE : max_i32(cap.width, TEXT_DOTS) + EDGE;
    const Box picture = {box.x + margin, top, box.width - 2 * margin, name_top - top};
    return (FaceLayout){
        .picture = picture,
        .name = {box.x + PIXEL, name_top, box.width - 2 * PIXEL, name_height},
        .cap = tall ? box_moved(cap, box_centre(box).x - cap.width / 2, box.y)
                    : box_moved(cap, box.x, box_centre(picture).y - cap.height / 2),
        .align = ALIGN_CENTRE,
    };
}

// A long row has room for a margin round its picture, in which a pair is no larger than three.
static FaceLayout row_layout(Box box, Box cap) {
    const bool is_long = box.width >= LONG_ROW;
    const int32_t margin = is_long ? DOTS / 3 : EDGE;
    const int32_t most = is_long ? 3 * DOTS : 2 * box.height;
    const int32_t width = box.height < 2 * DOTS ? DOTS : min_i32(box.width / 3, most);
    const Box picture = {box.x + cap.width + margin, box.y, width, box.height};
    const int32_t left = picture.x + picture.width + margin;
    return (FaceLayout){
        .picture = picture,
        .name = {left, box.y, box.x + box.width - left - 3 * DOTS / 4, box.height},
        .cap = box_moved(cap, box.x, box_centre(box).y - cap.height / 2),
        .align = ALIGN_LEFT,
    };
}

static bool shows_cost(Box box) {
    return box.width >= 3 * DOTS / 2;
}

static FaceLayout face_layout(Box box, Box cap) {
    if (box.height >= 5 * DOTS / 2 && box.width < 3 * box.height) {
        return upright_layout(box, cap);
    }
    if (box.width >= 5 * DOTS) {
        return row_layout(box, cap);
    }
    // The picture keeps clear of the cost: below it if there is room, or else beside it.
    FaceLayout layout = {.picture = box};
    if (shows_cost(box) && box.height >= DOTS + SMALL_TEXT) {
        layout.picture = box_edge(box, (Point){0, 1}, box.height - TEXT_DOTS);
    } else if (shows_cost(box)) {
        layout.picture.width -= TEXT_DOTS;
    }
    return layout;
}

void card_draw_face(Canvas *canvas, Box box, const Rules *rules, const Art *art, int32_t card,
                    CardLook look) {
    const Card *rule = &rules->cards[card];
    const FaceLayout layout = face_layout(box, card_key_cap(look.key));
    draw_panel(canvas, box, look, card_is_champion(rule));
    const Box clip = canvas_clip(canvas, box_inset(box, PIXEL));
    card_draw_picture(canvas, layout.picture, rules, art, card, look.greyed);
    canvas_unclip(canvas, clip);
    draw_name(canvas, layout.name, layout.align, rule, art, look.greyed ? GREYED_TEXT : THEME_TEXT);
    if (shows_cost(box)) {
        card_draw_cost(canvas, box, rule->cost + look.surcharge, rule->echoes, look.greyed);
    }
    card_draw_key(canvas, layout.cap, look.key, look.greyed);
}
