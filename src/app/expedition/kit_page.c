// The run's deck and relics, each in full.
#include "details.h"
#include "kit.h"
#include "page_parts.h"
#include "view/card_face.h"

enum {
    DECK_ROW = 6,
    RELICS_ROW = DECK_ROW + 2 * FACE_ROWS + 1,
    RELIC_COLUMNS = MAX_RUN_RELICS / 2,
    RELIC_SIZE = UI_WIDTH * TEXT_DOTS / RELIC_COLUMNS,
    END_ROW = CANVAS_ROWS - 1,
};

typedef struct {
    Journey *journey;
    int32_t shown; // a card's place, or MAX_DECK + a relic's
} KitPage;

static void update(App *app, void *state) {
    const KitPage *page = state;
    Journey *journey = page->journey;
    if (page->shown < MAX_DECK) {
        demo_update(&journey->demo, app, run_deck(journey->book, journey->run).cards[page->shown]);
    }
}

static Box relic_box(int32_t place) {
    return (Box){DOTS + place % RELIC_COLUMNS * RELIC_SIZE,
                 (RELICS_ROW + 1) * DOTS + place / RELIC_COLUMNS * RELIC_SIZE, RELIC_SIZE,
                 RELIC_SIZE};
}

static void draw(App *app, void *state, Canvas *canvas) {
    (void)app;
    const KitPage *page = state;
    const Journey *journey = page->journey;
    const Run *run = journey->run;
    const Box line = box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 1);
    const int32_t top = relic_box(max_i32(run->relic_count - 1, 0)).y + RELIC_SIZE + DOTS;
    const Box details = {line.x, top, line.width,
                         min_i32(END_ROW * DOTS - DOTS / 2 - top, 15 * DOTS)};
    kit_draw_towers(journey, canvas, box_text(UI_MARGIN, UI_PAGE_TOP, 44, 1), run, NULL);
    kit_draw_gold(canvas, line, THEME_GOLD, run->gold);
    canvas_fill(canvas, (Box){line.x, top - DOTS / 2, line.width, LINE_DOTS}, THEME_RAISED);
    if (page->shown < MAX_DECK) {
        details_draw_card(journey, canvas, details, run, &journey->troops, page->shown);
    } else {
        const char *id = run->relics[page->shown - MAX_DECK];
        details_draw_relic(journey, canvas, details,
                           relic_book_find_relic(journey->book->relics, id));
    }
}

// True while it wears the ring.
static bool list_item(KitPage *page, Ui *ui, Box box, int32_t item) {
    if (item == page->shown) {
        ui_focus_first(ui);
    }
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    page->shown = spot.focused ? item : page->shown;
    return spot.lit;
}

static void list_widgets(App *app, void *state, Ui *ui) {
    KitPage *page = state;
    const Journey *journey = page->journey;
    const Troops *troops = &journey->troops;
    Canvas *canvas = ui_canvas(ui);
    ui_hint(ui, "Esc", "B", "Back");
    if (ui_title_bar(ui, "Deck and relics") || ui_key(ui, KEY_D) || ui_pad(ui, PAD_Y)) {
        app_pop(app);
    }
    kit_draw_report(journey, ui, "Your deck", troops);
    ui_heading(ui, box_text(UI_MARGIN, DECK_ROW - 1, UI_WIDTH, 1), "Deck");
    for (int32_t i = 0; i < troops->deck.count; i++) {
        const Box box = deck_grid_box(DECK_ROW, i);
        card_draw_face(canvas, box_inset(box, 2 * LINE_DOTS), troops->rules, app->art,
                       troops->deck.cards[i], (CardLook){.selected = list_item(page, ui, box, i)});
    }
    ui_heading(ui, box_moved(box_text(UI_MARGIN, RELICS_ROW, UI_WIDTH, 1), 0, -DOTS / 4), "Relics");
    for (int32_t i = 0; i < journey->run->relic_count; i++) {
        const Note note = relic_note(journey->book, journey->run->relics[i]);
        note_draw_badge(canvas, box_inset(relic_box(i), 4 * LINE_DOTS), &note);
        if (list_item(page, ui, relic_box(i), MAX_DECK + i)) {
            canvas_frame(canvas, relic_box(i), 2 * LINE_DOTS, THEME_GOLD);
        }
    }
    if (journey->run->relic_count == 0) {
        ui_label(ui, box_text(UI_MARGIN, RELICS_ROW + 1, UI_WIDTH, 2), ALIGN_LEFT, THEME_MUTED,
                 "None yet. Prizes and traders have them.");
    }
}

void kit_page_push(Journey *journey, int32_t item) {
    static const Screen screen = {.name = "kit",
                                  .state_size = sizeof(KitPage),
                                  .update = update,
                                  .draw = draw,
                                  .widgets = list_widgets};
    KitPage *page = app_push(journey->app, &screen);
    if (page != NULL) {
        *page = (KitPage){journey, item};
    }
}
