// The deck builder's page: the deck, the collection and the buttons.
#include <stdio.h>

#include "app/mode_choice.h"
#include "app/screens.h"
#include "builder.h"
#include "view/card_face.h"

enum {
    SLOT_ROW = 2,
    DECK_ROW = 4,
    ADVICE_ROW = 7,
    FILTER_ROW = 9,
    GRID_ROW = 11,
    GRID_COLUMNS = 8,
    GRID_LINES = 6,
    PAGE_CARDS = GRID_COLUMNS * GRID_LINES,
    CARD_WIDTH = UI_WIDTH * TEXT_DOTS / GRID_COLUMNS,
    DETAILS_ROW = GRID_ROW + 2 * GRID_LINES,
    BUTTON_ROW = 33,
    DOUBLE_CLICK_MS = 250,
    TICK_MARK = 0x221A,
};

static void refill(Builder *builder, const App *app) {
    builder->collection =
        collection_of(app->rules, builder->mode, (Filter)builder->filter, (Sort)builder->sort);
    builder->page = 0;
}

// The chosen mode if players bring decks to it, and otherwise the first that they do.
static int32_t mode_to_build_for(const App *app) {
    const int32_t chosen = mode_choice_current(app).mode;
    for (int32_t i = 0; app->rules->modes[chosen].deal != DEAL_OWN && i < app->rules->mode_count;
         i++) {
        if (app->rules->modes[i].deal == DEAL_OWN) {
            return i;
        }
    }
    return chosen;
}

static void enter(App *app, void *state) {
    Builder *builder = state;
    builder->mode = mode_to_build_for(app);
    builder->enter_saves = true;
    builder_load(builder, app);
    refill(builder, app);
    const Deck *deck = &builder->decks[builder->slot].deck;
    builder->shown = deck->count > 0 ? deck->cards[0] : builder->collection.cards[0];
    demo_open(&builder->demo, app);
}

static void leave(App *app, void *state) {
    (void)app;
    demo_close(&((Builder *)state)->demo);
}

static void update(App *app, void *state) {
    Builder *builder = state;
    demo_update(&builder->demo, app, builder->shown);
}

static bool handle(App *app, void *state, const InputEvent *event) {
    Builder *builder = state;
    const bool enter_key = input_is_key(event, KEY_ENTER) || input_is_key(event, KEY_PAD_ENTER);
    if (builder->dialog == DIALOG_NONE &&
        ((enter_key && builder->enter_saves) || input_is_pad(event, PAD_START))) {
        builder_save(builder, app);
        return true;
    }
    return false;
}

// `card` is NONE for an empty place in the deck.
static void list_card(Builder *builder, App *app, Ui *ui, Box box, int32_t card, bool in_grid) {
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Box face = box_inset(box, LINE_DOTS);
    builder->enter_saves = builder->enter_saves || spot.focused;
    if (card == NONE) {
        canvas_frame(ui_canvas(ui), face, LINE_DOTS, spot.lit ? THEME_TEXT : THEME_RAISED);
        canvas_glyph(ui_canvas(ui), box_around(box_centre(box), DOTS, DOTS), '+', THEME_RAISED);
        ui_tip(ui, "Choose a card below to fill this place.");
        return;
    }
    const bool held = deck_find(&builder->decks[builder->slot].deck, card) != NONE;
    card_draw_face(ui_canvas(ui), face, app->rules, app->art, card,
                   (CardLook){.greyed = held && in_grid, .hovered = spot.lit});
    if (spot.lit) {
        canvas_frame(ui_canvas(ui), box, 2 * LINE_DOTS, THEME_GOLD);
    }
    if (held && in_grid) {
        canvas_glyph(
            ui_canvas(ui),
            (Box){face.x + 2 * LINE_DOTS, face.y + 2 * LINE_DOTS, 2 * DOTS / 3, 2 * DOTS / 3},
            TICK_MARK, THEME_GOOD);
    }
    char tip[2 * TITLE_SIZE];
    (void)snprintf(tip, sizeof tip, held ? "Take %s out of the deck." : "Add %s to the deck.",
                   app->rules->cards[card].name);
    ui_tip(ui, tip);
    if (spot.lit || spot.pressed) {
        builder->shown = card;
    }
    const bool clicks_deck = !in_grid && ui_device(ui) == DEVICE_POINTER;
    if ((spot.pressed || (spot.secondary && held)) &&
        (!clicks_deck || app->now_ms >= builder->deaf_until_ms)) {
        builder->deaf_until_ms = clicks_deck ? app->now_ms + DOUBLE_CLICK_MS : 0;
        builder_toggle_card(builder, app, card);
    }
}

static void list_slot(Builder *builder, Ui *ui) {
    char label[32];
    (void)snprintf(label, sizeof label, "%d of %d", builder->slot + 1, DECK_SLOTS);
    int32_t step = ui_stepper(ui, box_text(UI_MARGIN, SLOT_ROW, 40, 2), label,
                              builder->decks[builder->slot].name);
    ui_tip(ui, "You have ten decks. The one that shows when you save is the one that you play.");
    step += ui_pad(ui, PAD_RIGHT_SHOULDER) - ui_pad(ui, PAD_LEFT_SHOULDER);
    builder->slot = (builder->slot + DECK_SLOTS + step) % DECK_SLOTS;
    if (ui_button(ui, box_text(UI_MARGIN + 40, SLOT_ROW, 12, 2), "Rename")) {
        builder_open_dialog(builder, DIALOG_NAME);
    }
}

static void draw_advice(const Builder *builder, const App *app, Ui *ui) {
    const Deck *deck = &builder->decks[builder->slot].deck;
    const int32_t size = app->rules->modes[builder->mode].deck_size;
    const int32_t average = deck_average_cost(app->rules, deck);
    ui_label(ui, box_text(UI_MARGIN, ADVICE_ROW, 18, 1), ALIGN_LEFT, THEME_ELIXIR,
             "Average cost %d.%d", average / 10, average % 10);
    ui_label(ui, box_text(UI_MARGIN, ADVICE_ROW + 1, 18, 1), ALIGN_LEFT,
             deck->count < size ? THEME_WARNING : THEME_MUTED, "%d of %d cards", deck->count, size);
    const char *warnings[MAX_DECK_WARNINGS];
    const int32_t count = deck_warnings(app->rules, deck, warnings);
    const Box line = box_text(UI_MARGIN + 18, ADVICE_ROW, UI_WIDTH - 18, 1);
    for (int32_t i = 0; i < min_i32(count, 2); i++) {
        ui_label(ui, box_moved(line, 0, i * DOTS), ALIGN_RIGHT, THEME_WARNING, "! %s", warnings[i]);
    }
    if (count == 0 && deck->count == size) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_GOOD, "No gaps in this deck");
    }
}

static void list_deck(Builder *builder, App *app, Ui *ui) {
    const Deck deck = builder->decks[builder->slot].deck;
    for (int32_t i = 0; i < app->rules->modes[builder->mode].deck_size; i++) {
        const Box box = {UI_MARGIN * TEXT_DOTS + i * CARD_WIDTH, DECK_ROW * DOTS, CARD_WIDTH,
                         3 * DOTS};
        if (i == 0) {
            ui_focus_first(ui);
        }
        if (i == 0 && builder->refocus && builder->dialog == DIALOG_NONE) {
            builder->refocus = false;
            ui_focus_next(ui);
        }
        list_card(builder, app, ui, box, i < deck.count ? deck.cards[i] : NONE, false);
    }
    draw_advice(builder, app, ui);
}

// Only modified rules have more cards than one page holds.
static void list_filters(Builder *builder, const App *app, Ui *ui) {
    const int32_t pages = (builder->collection.count + PAGE_CARDS - 1) / PAGE_CARDS;
    const int32_t sort_columns = pages > 1 ? 19 : 24;
    const int32_t filter_columns = pages > 1 ? 21 : 28;
    const bool filtered = ui_choice(ui, box_text(UI_MARGIN, FILTER_ROW, filter_columns, 2), "Show",
                                    &builder->filter, filter_names, FILTER_COUNT);
    const bool sorted =
        ui_choice(ui, box_text(UI_MARGIN + filter_columns, FILTER_ROW, sort_columns, 2), "Sort",
                  &builder->sort, sort_names, SORT_COUNT);
    if (pages > 1) {
        char label[32];
        (void)snprintf(label, sizeof label, "Page %d/%d", builder->page + 1, pages);
        builder->page =
            (builder->page + ui_button(ui, box_text(UI_MARGIN + 40, FILTER_ROW, 12, 2), label)) %
            pages;
    }
    if (filtered || sorted) {
        refill(builder, app);
    }
}

static void list_collection(Builder *builder, App *app, Ui *ui) {
    const int32_t first = builder->page * PAGE_CARDS;
    for (int32_t i = 0; i < min_i32(builder->collection.count - first, PAGE_CARDS); i++) {
        const Box box = {UI_MARGIN * TEXT_DOTS + i % GRID_COLUMNS * CARD_WIDTH,
                         (GRID_ROW + i / GRID_COLUMNS * 2) * DOTS, CARD_WIDTH, 2 * DOTS};
        list_card(builder, app, ui, box, builder->collection.cards[first + i], true);
    }
}

static void list_buttons(Builder *builder, App *app, Ui *ui) {
    if (ui_button(ui, box_text(UI_MARGIN, BUTTON_ROW, 12, 2), "Presets")) {
        builder_open_dialog(builder, DIALOG_PRESETS);
    }
    ui_tip(ui, "Fill this deck with a ready-made one.");
    if (ui_button(ui, box_text(UI_MARGIN + 12, BUTTON_ROW, 14, 2), "Deck code")) {
        builder_open_dialog(builder, DIALOG_CODE);
    }
    ui_tip(ui, "Share this deck, or take a friend's. Ctrl+C and Ctrl+V do the same from here.");
    if (ui_button(ui, box_text(UI_MARGIN + 26, BUTTON_ROW, 10, 2), "Clear")) {
        builder_replace_deck(builder, (Deck){0});
    }
    ui_tip(ui, "Take every card out of this deck.");
    if (ui_button_as(ui, box_text(UI_MARGIN + 36, BUTTON_ROW, 16, 2), "Save", BUTTON_PRIMARY)) {
        builder_save(builder, app);
    }
    ui_tip(ui, "Keep all ten decks, and play this one.");
}

static void list_shortcuts(Builder *builder, App *app, Ui *ui) {
    if (ui_control(ui, 'c')) {
        builder_copy_code(builder, app, ui);
    }
    if (ui_control(ui, 'v')) {
        ui_paste(ui, builder->typed, sizeof builder->typed);
        if (!builder_take_code(builder, app, builder->typed)) {
            app_toast(app, TOAST_BAD, "Cannot paste: %s", builder->fault.message);
        }
    }
    if (ui_device(ui) != DEVICE_POINTER) {
        ui_hint(ui, "Space", "A", "Add or remove");
    }
    ui_hint(ui, "Enter", "Start",
            builder->enter_saves || ui_device(ui) == DEVICE_PAD ? "Save" : "Select");
    ui_hint(ui, "Esc", "B", "Cancel");
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Builder *builder = state;
    if (ui_title_bar(ui, "Decks")) {
        builder_cancel(builder, app);
    }
    builder->enter_saves = ui_device(ui) != DEVICE_KEYBOARD;
    list_slot(builder, ui);
    list_deck(builder, app, ui);
    list_filters(builder, app, ui);
    list_collection(builder, app, ui);
    const Box details = box_text(UI_MARGIN, DETAILS_ROW, UI_WIDTH, BUTTON_ROW - DETAILS_ROW);
    builder_draw_details(
        builder, app, ui,
        (Box){details.x, details.y + DOTS / 3, details.width, details.height - DOTS / 2});
    list_buttons(builder, app, ui);
    list_shortcuts(builder, app, ui);
    builder->refocus = builder->refocus || builder->dialog != DIALOG_NONE;
    builder_list_dialog(builder, app, ui);
    builder->enter_saves = builder->enter_saves || builder->refocus;
}

void decks_open(App *app) {
    static const Screen screen = {.name = "decks",
                                  .state_size = sizeof(Builder),
                                  .enter = enter,
                                  .leave = leave,
                                  .event = handle,
                                  .update = update,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
