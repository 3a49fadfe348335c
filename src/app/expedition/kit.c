#include "kit.h"

#include "app/deck_report.h"
#include "gfx/paragraph.h"
#include "scenes.h"
#include "view/card_face.h"

enum {
    GAP = DOTS / 4,
    CARD_WIDTH = 7 * DOTS / 4,
    KIT_HEIGHT = 9 * DOTS / 4,
    RELIC_COLUMNS = MAX_RUN_RELICS / 2,
    LARGE_RELICS = 7, // so many stand in one row
    COIN = 0x25CF,
    LOW_HEALTH = 34, // percent
    WING_CARD_HEIGHT = 9 * DOTS / 4,
};

static Box strip_box(void) {
    return box_cells(0, KIT_ROW, CANVAS_COLUMNS, CANVAS_ROWS - 1 - KIT_ROW);
}

static Box towers_box(void) {
    return box_moved(box_text(UI_MARGIN, KIT_ROW, 44, 1), 0, DOTS / 3);
}

static Box card_box(int32_t place) {
    return (Box){DOTS + place * CARD_WIDTH, KIT_ROW * DOTS + 19 * DOTS / 12,
                 CARD_WIDTH - 2 * LINE_DOTS, KIT_HEIGHT};
}

static Box relics_box(void) {
    const Box last = card_box(MAX_DECK);
    return (Box){last.x + GAP, last.y, RELIC_COLUMNS * DOTS, last.height};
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

static void draw_tower(const Journey *journey, Canvas *canvas, Box box, RunTower tower,
                       const Run *run, const Run *after) {
    static const char *const names[] = {
        [RUN_LEFT_TOWER] = "Left", [RUN_RIGHT_TOWER] = "Right", [RUN_KING] = "King"};
    const TeamColours team = theme_team(true, app_view_options(journey->app).colour_blind);
    const int32_t full = max_i32(run_tower_limit(journey->book, run, tower), 1);
    const int32_t health = min_i32(run->towers[tower], full);
    const int32_t shown = after != NULL ? min_i32(after->towers[tower], full) : health;
    const Box text = {box.x + GAP, box.y, box.width - 2 * GAP, box.height};
    canvas_fill(canvas, box, colour_mix(THEME_BACKGROUND, shown > 0 ? THEME_MUTED : THEME_BAD, 24));
    canvas_fill(canvas, (Box){box.x, box.y, scale_i32(box.width, shown, full), box.height},
                colour_scale(THEME_GOOD, 55));
    canvas_fill(canvas, (Box){box.x, box.y, scale_i32(box.width, health, full), box.height},
                colour_mix(THEME_BACKGROUND, team.body, 80));
    canvas_label_sized(canvas, text, ALIGN_LEFT, SMALL_TEXT,
                       tower == RUN_KING ? THEME_GOLD : team.light, names[tower]);
    const Colour ink = shown * WHOLE < full * LOW_HEALTH ? THEME_WARNING : THEME_TEXT;
    canvas_label(canvas, text, ALIGN_RIGHT, ink,
                 shown > 0 ? message_of("%d", (int)shown).text : "fallen");
    if (shown > health) {
        canvas_label(canvas, box_moved(text, 0, box.height + GAP), ALIGN_RIGHT, THEME_GOOD,
                     message_of("+%d", (int)(shown - health)).text);
    }
}

void kit_draw_towers(const Journey *journey, Canvas *canvas, Box box, const Run *run,
                     const Run *after) {
    static const RunTower order[] = {RUN_LEFT_TOWER, RUN_KING, RUN_RIGHT_TOWER};
    box.width += GAP;
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        Box bar = column_of(box, i, COUNT_OF(order));
        bar.width -= GAP;
        draw_tower(journey, canvas, bar, order[i], run, after);
    }
}

void kit_draw_gold(Canvas *canvas, Box box, Colour colour, int32_t gold) {
    const int32_t width = canvas_label_sized(canvas, box, ALIGN_RIGHT, DOTS, colour,
                                             message_of("%d", (int)gold).text);
    const Box coin = box_around(
        (Point){box.x + box.width - width - 2 * DOTS / 3, box_centre(box).y}, DOTS, DOTS);
    canvas_glyph(canvas, coin, COIN, colour);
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
    draw_popup(canvas, (Point){x, KIT_ROW * DOTS}, note.colour, note.name, note.text);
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

void kit_list(Journey *journey, Ui *ui) {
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

// Returns the room under its heading.
static Box draw_wing_panel(Canvas *canvas, Box room, int32_t height, const char *title) {
    room.height = min_i32(room.height, height + 3 * DOTS / 2);
    canvas_fill(canvas, box_inset(room, -DOTS / 2), colour_fade(THEME_BACKGROUND, 88));
    canvas_frame(canvas, box_inset(room, -DOTS / 2), LINE_DOTS, THEME_RAISED);
    canvas_label(canvas, (Box){room.x, room.y, room.width, DOTS}, ALIGN_LEFT, THEME_GOLD, title);
    return (Box){room.x, room.y + 3 * DOTS / 2, room.width, room.height - 3 * DOTS / 2};
}

static Box wing_room(const Canvas *canvas, Wing wing, int32_t row) {
    const Box whole = canvas_wing(canvas, wing);
    return (Box){whole.x + DOTS, (row + 1) * DOTS, whole.width - 2 * DOTS,
                 (KIT_ROW - row - 2) * DOTS};
}

static void draw_deck_wing(const Journey *journey, Canvas *canvas, Box room) {
    const Troops *troops = &journey->troops;
    const int32_t average = deck_average_cost(troops->rules, &troops->deck);
    const Box list = draw_wing_panel(canvas, room, troops->deck.count * WING_CARD_HEIGHT, "Deck");
    canvas_label(canvas, (Box){room.x, room.y, room.width, DOTS}, ALIGN_RIGHT, THEME_ELIXIR,
                 message_of("Average %d.%d", (int)average / 10, (int)average % 10).text);
    const int32_t pitch = list.height / max_i32(troops->deck.count, 1) / LINE_DOTS * LINE_DOTS;
    for (int32_t i = 0; i < troops->deck.count; i++) {
        card_draw_face(canvas, (Box){list.x, list.y + i * pitch, list.width, pitch - 2 * LINE_DOTS},
                       troops->rules, journey->app->art, troops->deck.cards[i], (CardLook){0});
    }
}

static void draw_relics_wing(const Journey *journey, Canvas *canvas, Box room) {
    static const char none[] = "None yet. A relic changes every battle for the rest of the run.";
    Note notes[MAX_RUN_RELICS];
    const int32_t count = list_relic_notes(journey, notes);
    if (count > 0) {
        const int32_t height = notes_height(notes, count, room.width, DOTS);
        notes_draw(canvas, draw_wing_panel(canvas, room, height, "Relics"), notes, count);
    } else {
        const int32_t height = paragraph_height(none, room.width, DOTS);
        paragraph_draw(canvas, draw_wing_panel(canvas, room, height, "Relics"), ALIGN_LEFT,
                       THEME_MUTED, none);
    }
}

void kit_draw_wings(const Journey *journey, Canvas *canvas, int32_t row) {
    if (!box_is_empty(canvas_wing(canvas, WING_LEFT))) {
        draw_deck_wing(journey, canvas, wing_room(canvas, WING_LEFT, row));
        draw_relics_wing(journey, canvas, wing_room(canvas, WING_RIGHT, row));
    }
}

void kit_draw_report(const Journey *journey, Ui *ui, const char *title, const Troops *troops) {
    Canvas *canvas = ui_canvas(ui);
    const Box left = canvas_wing(canvas, WING_LEFT);
    if (!box_is_empty(left)) {
        deck_report_draw(ui, left, troops->rules, title, &troops->deck);
        draw_relics_wing(journey, canvas, wing_room(canvas, WING_RIGHT, 2));
    }
}
