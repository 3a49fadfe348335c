// The builder's dialogs: a deck's name, the presets, deck codes, swaps and leaving.
#include <stdio.h>
#include <string.h>

#include "app/deck_choice.h"
#include "app/sentence.h"
#include "base/utf8.h"
#include "builder.h"

enum {
    COLUMNS = 48,
    PRESET_ROWS = 14,
};

static Box rows_of(Box inside, int32_t row, int32_t rows) {
    return (Box){inside.x, inside.y + row * DOTS, inside.width, rows * DOTS};
}

// Closes the dialog on Cancel, and returns true on `yes`.
static bool list_buttons(Builder *builder, Ui *ui, Box row, const char *yes) {
    row.width /= 2;
    const bool agreed = ui_button_as(ui, row, yes, BUTTON_PRIMARY);
    if (ui_button(ui, box_moved(row, row.width, 0), "Cancel") || ui_back(ui)) {
        builder->dialog = DIALOG_NONE;
    }
    return agreed;
}

static void list_name(Builder *builder, Ui *ui) {
    const Box inside = ui_dialog(ui, "Name this deck", COLUMNS, 5);
    const FieldResult field =
        ui_field(ui, rows_of(inside, 0, 2), "", builder->typed, TITLE_SIZE, "Name");
    if (list_buttons(builder, ui, rows_of(inside, 3, 2), "Rename") || field.submitted) {
        if (builder->typed[0] != '\0' &&
            strcmp(builder->typed, builder->decks[builder->slot].name) != 0) {
            builder_rename(builder, builder->typed);
        }
        builder->dialog = DIALOG_NONE;
    }
}

static void list_presets(Builder *builder, const App *app, Ui *ui) {
    const DeckBook *book = &app->content->decks;
    const Preset *usable[MAX_PRESETS];
    int32_t count = 0;
    for (int32_t i = 0; i < book->preset_count; i++) {
        if (deck_check(app->rules, builder->mode, &book->presets[i].deck, NULL)) {
            usable[count++] = &book->presets[i];
        }
    }
    const Box inside = ui_dialog(ui, "Start from a preset", COLUMNS, PRESET_ROWS + 10);
    const ListResult list =
        ui_list(ui, rows_of(inside, 0, PRESET_ROWS), &builder->presets, count, 1);
    for (int32_t i = list.first; i < list.end && i < count; i++) {
        const Box row = ui_list_row(&list, i);
        const Box text = {row.x + TEXT_DOTS, row.y, row.width - 2 * TEXT_DOTS, row.height};
        const int32_t average = deck_average_cost(app->rules, &usable[i]->deck);
        ui_label(ui, text, ALIGN_LEFT, THEME_TEXT, "%s", usable[i]->name);
        ui_label(ui, text, ALIGN_RIGHT, THEME_ELIXIR, "%d.%d", average / 10, average % 10);
    }
    const Preset *preset = count > 0 ? usable[builder->presets.selected] : NULL;
    if (preset != NULL) {
        deck_draw_cards(app, ui_canvas(ui), box_moved(rows_of(inside, PRESET_ROWS, 3), 0, DOTS / 2),
                        builder->mode, &preset->deck);
        ui_paragraph(ui, rows_of(inside, PRESET_ROWS + 4, 3), ALIGN_CENTRE, THEME_MUTED,
                     preset->about);
    }
    const bool agreed =
        list_buttons(builder, ui, rows_of(inside, PRESET_ROWS + 8, 2), "Use these cards");
    if ((agreed || list.activated) && preset != NULL) {
        builder_replace_deck(builder, preset->deck);
        builder_name_after(builder, preset->name);
        builder->dialog = DIALOG_NONE;
    }
}

static void list_code(Builder *builder, App *app, Ui *ui) {
    const Box inside = ui_dialog(ui, "Deck code", COLUMNS, 12);
    const Deck *deck = &builder->decks[builder->slot].deck;
    char code[DECK_CODE_SIZE] = "Finish the deck to share it";
    const bool complete = deck_check(app->rules, builder->mode, deck, NULL);
    if (complete) {
        deck_to_code(app->rules, &app->content->decks, deck, code);
    }
    Box left = rows_of(inside, 0, 2);
    left.width -= 10 * TEXT_DOTS;
    const Box right = {left.x + left.width, left.y, 10 * TEXT_DOTS, left.height};
    ui_label(ui, left, ALIGN_CENTRE, complete ? THEME_GOLD : THEME_MUTED, "%s", code);
    if (ui_button_as(ui, right, "Copy", complete ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        builder_copy_code(builder, app, ui);
    }
    ui_heading(ui, rows_of(inside, 3, 1), "Take a friend's deck");
    ui_focus_first(ui);
    const FieldResult field = ui_field(ui, box_moved(left, 0, 4 * DOTS), "", builder->typed,
                                       sizeof builder->typed, "Their code");
    const bool pasted = ui_button(ui, box_moved(right, 0, 4 * DOTS), "Paste");
    if (pasted) {
        ui_paste(ui, builder->typed, sizeof builder->typed);
    }
    if (pasted || field.changed) {
        builder->fault.message[0] = '\0';
    }
    ui_paragraph(ui, rows_of(inside, 6, 4), ALIGN_CENTRE, THEME_BAD,
                 sentence_of(builder->fault.message).text);
    if ((list_buttons(builder, ui, rows_of(inside, 10, 2), "Use this code") || field.submitted) &&
        builder_take_code(builder, app, builder->typed)) {
        builder->dialog = DIALOG_NONE;
    }
}

static void list_champion(Builder *builder, const App *app, Ui *ui) {
    const Deck *deck = &builder->decks[builder->slot].deck;
    const Card *held = &app->rules->cards[deck->cards[deck_find_champion(app->rules, deck)]];
    char text[3 * TITLE_SIZE + 64];
    (void)snprintf(text, sizeof text, "A deck holds one champion. Put %s in place of %s?",
                   app->rules->cards[builder->offered].name, held->name);
    const Answer answer = ui_ask(ui, "Change champion", text, "Swap", "Cancel");
    if (answer == ANSWER_YES) {
        builder_swap(builder, deck_find_champion(app->rules, deck));
    }
    if (answer != ANSWER_NONE) {
        builder->dialog = DIALOG_NONE;
    }
}

static void list_swap(Builder *builder, const App *app, Ui *ui) {
    const Deck deck = builder->decks[builder->slot].deck;
    const char *name = app->rules->cards[builder->offered].name;
    const Box inside = ui_dialog(ui, "The deck is full", UI_WIDTH, 12);
    card_draw_face(ui_canvas(ui), box_around(box_centre(rows_of(inside, 0, 4)), 6 * DOTS, 4 * DOTS),
                   app->rules, app->art, builder->offered, (CardLook){0});
    ui_label(ui, rows_of(inside, 4, 2), ALIGN_CENTRE, THEME_TEXT, "Which card makes way for %s?",
             name);
    const int32_t left = inside.x + (inside.width - deck.count * CARD_WIDTH) / 2;
    for (int32_t i = 0; i < deck.count; i++) {
        const Box box = {left + i * CARD_WIDTH, inside.y + 6 * DOTS, CARD_WIDTH, 3 * DOTS};
        const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
        card_draw_face(ui_canvas(ui), box_inset(box, LINE_DOTS), app->rules, app->art,
                       deck.cards[i], (CardLook){.selected = spot.lit});
        if (spot.pressed) {
            builder_swap(builder, i);
            builder->dialog = DIALOG_NONE;
        }
    }
    const Box cancel = box_around(box_centre(rows_of(inside, 10, 2)), 10 * DOTS, 2 * DOTS);
    if (ui_button(ui, cancel, "Cancel") || ui_back(ui)) {
        builder->dialog = DIALOG_NONE;
    }
}

static void list_leave(Builder *builder, App *app, Ui *ui) {
    const Box inside = ui_dialog(ui, "Save your changes?", COLUMNS, 4);
    ui_label(ui, rows_of(inside, 0, 1), ALIGN_CENTRE, THEME_TEXT,
             "What you have built is not saved yet.");
    Box button = rows_of(inside, 2, 2);
    button.width /= 3;
    const bool saves = ui_button_as(ui, button, "Save", BUTTON_PRIMARY);
    if (saves) {
        builder_save(builder, app);
    }
    if (ui_button_as(ui, box_moved(button, button.width, 0), "Throw away", BUTTON_DANGER)) {
        builder_close(builder, app);
    }
    ui_focus_first(ui);
    // A deck that cannot be saved leaves the player in the builder.
    if (ui_button(ui, box_moved(button, 2 * button.width, 0), "Keep building") || ui_back(ui) ||
        saves) {
        builder->dialog = DIALOG_NONE;
        builder->quitting = false;
    }
}

void builder_list_dialog(Builder *builder, App *app, Ui *ui) {
    switch (builder->dialog) {
    case DIALOG_NONE:
        break;
    case DIALOG_NAME:
        list_name(builder, ui);
        break;
    case DIALOG_PRESETS:
        list_presets(builder, app, ui);
        break;
    case DIALOG_CODE:
        list_code(builder, app, ui);
        break;
    case DIALOG_CHAMPION:
        list_champion(builder, app, ui);
        break;
    case DIALOG_SWAP:
        list_swap(builder, app, ui);
        break;
    case DIALOG_LEAVE:
        list_leave(builder, app, ui);
        break;
    }
}
