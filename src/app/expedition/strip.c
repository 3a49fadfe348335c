#include "strip.h"

#include "kit.h"
#include "page_parts.h"
#include "view/card_face.h"

enum {
    CARD_WIDTH = 7 * DOTS / 4,
    KIT_HEIGHT = 9 * DOTS / 4,
    RELIC_COLUMNS = MAX_RUN_RELICS / 2,
    LARGE_RELICS = 7, // so many stand in one row
};

static Box strip_box(void) {
    return box_cells(0, STRIP_ROW, CANVAS_COLUMNS, CANVAS_ROWS - 1 - STRIP_ROW);
}

static Box towers_box(void) {
    return box_moved(box_text(UI_MARGIN, STRIP_ROW, 44, 1), 0, DOTS / 3);
}

static Box card_box(int32_t place) {
    return (Box){DOTS + place * CARD_WIDTH, STRIP_ROW * DOTS + 19 * DOTS / 12,
                 CARD_WIDTH - 2 * LINE_DOTS, KIT_HEIGHT};
}

static Box relics_box(void) {
    const Box last = card_box(MAX_DECK);
    return (Box){last.x + DOTS / 4, last.y, RELIC_COLUMNS * DOTS, last.height};
}

static Box relic_box(int32_t place, int32_t count) {
    const Box room = relics_box();
    if (count <= LARGE_RELICS) {
        return (Box){room.x + place * 5 * DOTS / 3, box_centre(room).y - 3 * DOTS / 4, 3 * DOTS / 2,
                     3 * DOTS / 2};
    }
    return (Box){room.x + place % RELIC_COLUMNS * DOTS,
                 room.y + 2 * LINE_DOTS + place / RELIC_COLUMNS * (DOTS + 2 * LINE_DOTS),
                 DOTS - LINE_DOTS, DOTS};
}

static void draw_gain(const Journey *journey, Canvas *canvas) {
    const Gain *gain = &journey->gain;
    const int64_t left_ms = gain->until_ms - journey->app->now_ms;
    if (left_ms <= 0) {
        return;
    }
    const Box box = gain->kind == OFFERED_RELIC ? relic_box(gain->place, journey->run->relic_count)
                    : gain->place != NONE       ? card_box(gain->place)
                                                : towers_box();
    const Country country = journey_country(journey);
    canvas_frame(canvas, box_inset(box, -2 * LINE_DOTS), 2 * LINE_DOTS,
                 colour_fade(THEME_GOOD, (int32_t)left_ms / 5));
    country_draw_sparks(&country, canvas, box_centre(box), 3 * DOTS, THEME_GOLD, GAIN_MS - left_ms);
}

// A card's place, MAX_DECK + a relic's, or NONE.
static int32_t item_at(const Run *run, Point point) {
    for (int32_t i = 0; i < run->card_count; i++) {
        if (box_contains(card_box(i), point)) {
            return i;
        }
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        if (box_contains(relic_box(i, run->relic_count), point)) {
            return MAX_DECK + i;
        }
    }
    return NONE;
}

static void explain_item(const Journey *journey, Canvas *canvas, int32_t item, int32_t x) {
    Note note = {.colour = THEME_GOLD};
    if (item >= MAX_DECK) {
        note = relic_note(journey->book, journey->run->relics[item - MAX_DECK]);
    } else {
        const Card *card = &journey->troops.rules->cards[journey->troops.deck.cards[item]];
        note.name = card->name;
        note.text = card->about;
    }
    draw_popup(canvas, (Point){x, STRIP_ROW * DOTS}, note.colour, note.name, note.text);
}

static void draw_strip(const Journey *journey, Canvas *canvas, int32_t pointed) {
    const Run *run = journey->run;
    const Box bounds = canvas_bounds(canvas);
    const Box strip = {bounds.x, strip_box().y, bounds.width, strip_box().height};
    canvas_fill(canvas, strip, colour_mix(THEME_BACKGROUND, THEME_PANEL, 50));
    canvas_fill(canvas, (Box){strip.x, strip.y, strip.width, LINE_DOTS}, THEME_BORDER);
    kit_draw_towers(journey, canvas, towers_box(), run, NULL);
    kit_draw_gold(canvas, (Box){DOTS, towers_box().y, UI_WIDTH * TEXT_DOTS, DOTS}, THEME_GOLD,
                  run->gold);
    for (int32_t i = 0; i < journey->troops.deck.count; i++) {
        card_draw_face(canvas, card_box(i), journey->troops.rules, journey->app->art,
                       journey->troops.deck.cards[i], (CardLook){.hovered = i == pointed});
        if (run->cards[i].upgraded) {
            canvas_label_sized(
                canvas, box_moved((Box){card_box(i).x, card_box(i).y, DOTS, DOTS}, DOTS / 8, 0),
                ALIGN_LEFT, DOTS, THEME_GOOD, "+");
        }
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        const Note note = relic_note(journey->book, run->relics[i]);
        note_draw_badge(canvas, relic_box(i, run->relic_count), &note);
    }
    if (run->relic_count == 0) {
        canvas_label(canvas, relics_box(), ALIGN_CENTRE, THEME_DISABLED, "No relics yet");
    }
    draw_gain(journey, canvas);
}

void strip_list(Journey *journey, Ui *ui) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, strip_box(), SPOT_POINTER_ONLY);
    const int32_t pointed =
        spot.hovered || spot.pressed ? item_at(journey->run, spot.pointer) : NONE;
    draw_strip(journey, canvas, pointed);
    if (pointed != NONE) {
        explain_item(journey, canvas, pointed, spot.pointer.x);
    }
    ui_hint(ui, "D", "Y", "Deck and relics");
    if (spot.pressed || ui_key(ui, KEY_D) || ui_pad(ui, PAD_Y)) {
        kit_page_push(journey, max_i32(pointed, 0));
    }
}
