// The deck builder's page: the deck, the collection and the buttons.
#include <stdio.h>

#include "app/deck_report.h"
#include "app/mode_choice.h"
#include "app/openers.h"
#include "builder.h"
#include "content/rules_text.h"

enum {
    SLOT_ROW = 2,
    DECK_ROW = 4,
    ADVICE_ROW = 7,
    FILTER_ROW = 9,
    BUTTON_ROW = 33,
    NARROW_LINES = 3,
    WIDE_LINES = 8, // with the details in a wing
    DETAILS_TOP = (FILTER_ROW + 2) * DOTS + NARROW_LINES * CARD_HEIGHT + DOTS / 8,
};

// The room's or the chosen mode if players bring decks to it, and otherwise the first that they do.
static int32_t mode_to_build_for(const App *app) {
    const RoomView *room = app->online != NULL ? online_view(app->online) : NULL;
    const int32_t chosen =
        room != NULL ? mode_choice_named(app->rules, room->state.settings.mode_id, "").mode
                     : mode_choice_current(app).mode;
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
    builder->page_cards = NARROW_LINES * GRID_COLUMNS;
    builder_load(builder, app);
    builder_find_added(builder, app);
    builder_refill(builder, app);
    const Deck *deck = &builder->decks[builder->slot].deck;
    const int32_t first = builder->collection.cards[0];
    builder->shown = deck->count > 0 && !builder->is_added[first] ? deck->cards[0] : first;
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
    (void)app;
    Builder *builder = state;
    if (builder->dialog != DIALOG_NONE) {
        return false;
    }
    // Typing starts a search from anywhere. Its field then takes this very text.
    if (event->kind == INPUT_TEXT && event->text[0] != ' ' && !builder->searching) {
        builder->search[0] = '\0';
        builder->wants_search = true;
    }
    if (event->kind == INPUT_WHEEL) {
        builder_scroll(builder, event->steps);
    }
    return event->kind == INPUT_WHEEL;
}

static bool has_unsaved_work(const void *state) {
    return builder_has_changes(state);
}

static bool holds_quit(App *app, void *state) {
    (void)app;
    Builder *builder = state;
    if (builder->quitting || !builder_has_changes(builder)) {
        return false;
    }
    builder->quitting = true;
    builder_open_dialog(builder, DIALOG_LEAVE);
    return true;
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
    const Box line = box_text(UI_MARGIN + 18, ADVICE_ROW, UI_WIDTH - 18, 1);
    if (deck_count_champions(app->rules, deck) > 1) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_BAD, "! Only one champion may stay");
        return;
    }
    const char *missing =
        builder_first_missing(app->rules, &profile_decks(app->profile)->slots[builder->slot]);
    if (missing != NULL && !builder->decks[builder->slot].changed) {
        char name[TITLE_SIZE];
        name_from_id(name, missing);
        ui_label(ui, line, ALIGN_RIGHT, THEME_WARNING, "! %s needs a mod that is off", name);
        return;
    }
    const char *warnings[MAX_DECK_WARNINGS];
    const int32_t count = deck_warnings(app->rules, deck, warnings);
    for (int32_t i = 0; i < min_i32(count, 2); i++) {
        ui_label(ui, box_moved(line, 0, i * DOTS), ALIGN_RIGHT, THEME_WARNING, "! %s", warnings[i]);
    }
    if (count == 0 && deck->count == size) {
        ui_label(ui, line, ALIGN_RIGHT, THEME_GOOD, "No gaps in this deck");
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
    const Box save = box_text(UI_MARGIN + 36, BUTTON_ROW, 16, 2);
    if (ui_button_as(ui, save, "Save", BUTTON_PRIMARY)) {
        builder_save(builder, app);
    }
    if (builder->enter_saves) {
        ui_draw_ring(ui, save);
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
    if (ui_device(ui) != DEVICE_POINTER && builder->enter_saves) {
        ui_hint(ui, "Space", "A", "In or out");
    }
    ui_hint(ui, "Enter", "Start",
            builder->enter_saves || ui_device(ui) == DEVICE_PAD ? "Save" : "Select");
    ui_hint(ui, "Esc", "B", builder->search[0] != '\0' ? "All cards" : "Back");
    ui_hint(ui, NULL, "Back", "Search");
}

static void list_ways_out(Builder *builder, App *app, Ui *ui) {
    if (builder->search[0] != '\0' && ui_back(ui)) {
        builder->search[0] = '\0';
        builder_refill(builder, app);
    }
    const bool leaves = ui_title_bar(ui, "Decks");
    if (leaves && builder_has_changes(builder)) {
        builder_open_dialog(builder, DIALOG_LEAVE);
    } else if (leaves) {
        builder_close(builder, app);
    }
    if (ui_pad(ui, PAD_START) ||
        (builder->enter_saves && (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_PAD_ENTER)))) {
        builder_save(builder, app);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Builder *builder = state;
    const Box wing = canvas_wing(ui_canvas(ui), WING_RIGHT);
    list_ways_out(builder, app, ui);
    builder->enter_saves = false;
    list_slot(builder, ui);
    builder_list_deck(builder, app, ui, DECK_ROW);
    draw_advice(builder, app, ui);
    builder_list_collection(builder, app, ui, FILTER_ROW,
                            box_is_empty(wing) ? NARROW_LINES : WIDE_LINES);
    if (box_is_empty(wing)) {
        builder_draw_details(builder, app, ui,
                             (Box){UI_MARGIN * TEXT_DOTS, DETAILS_TOP, UI_WIDTH * TEXT_DOTS,
                                   BUTTON_ROW * DOTS - DETAILS_TOP - DOTS / 8});
    } else {
        const WorkingDeck *working = &builder->decks[builder->slot];
        deck_report_draw(ui, canvas_wing(ui_canvas(ui), WING_LEFT), app->rules, working->name,
                         &working->deck);
        builder_draw_details_wing(builder, app, ui, wing);
    }
    list_buttons(builder, app, ui);
    list_shortcuts(builder, app, ui);
    // After a button's dialog Enter saves, and does not open that dialog again.
    builder->refocus = builder->refocus || builder->dialog == DIALOG_NAME ||
                       builder->dialog == DIALOG_PRESETS || builder->dialog == DIALOG_CODE;
    builder_list_dialog(builder, app, ui);
}

void decks_open(App *app) {
    static const Screen screen = {.name = "decks",
                                  .state_size = sizeof(Builder),
                                  .enter = enter,
                                  .leave = leave,
                                  .type_ahead = true,
                                  .event = handle,
                                  .holds_quit = holds_quit,
                                  .has_unsaved_work = has_unsaved_work,
                                  .update = update,
                                  .widgets = list_widgets};
    app_push(app, &screen);
}
