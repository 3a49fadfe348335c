#include "kit.h"

#include "app/deck_report.h"
#include "gfx/paragraph.h"
#include "page_parts.h"
#include "view/card_face.h"

enum {
    GAP = DOTS / 4,
    LOW_HEALTH = 34, // percent
    WING_CARD_HEIGHT = 9 * DOTS / 4,
};

static void draw_tower(const Journey *journey, Canvas *canvas, Box box, RunTower tower,
                       const Run *run, const Run *after) {
    static const char *const names[] = {
        [RUN_LEFT_TOWER] = "Left", [RUN_RIGHT_TOWER] = "Right", [RUN_KING] = "King"};
    const TeamColours team = theme_team(true, app_view_options(journey->app).colour_blind);
    const int32_t full = run_tower_limit(journey->book, run, tower);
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
    canvas_glyph(canvas, coin, COIN_GLYPH, colour);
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
                 (STRIP_ROW - row - 2) * DOTS};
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
