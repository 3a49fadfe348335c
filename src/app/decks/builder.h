// The deck builder edits copies of all ten decks, so that Esc can take everything back.
#ifndef APP_DECKS_BUILDER_H
#define APP_DECKS_BUILDER_H

#include "collection.h"
#include "demo.h"

enum {
    GRID_COLUMNS = 8,
    GRID_LINES = 4,
    CARD_WIDTH = UI_WIDTH * TEXT_DOTS / GRID_COLUMNS,
};

typedef struct {
    char name[TITLE_SIZE];
    Deck deck;
    bool changed;
} WorkingDeck;

typedef enum {
    DIALOG_NONE,
    DIALOG_NAME,
    DIALOG_PRESETS,
    DIALOG_CODE,
    DIALOG_CHAMPION,
} BuilderDialog;

typedef struct {
    int32_t mode;
    WorkingDeck decks[DECK_SLOTS];
    int32_t slot;

    int32_t filter, sort;
    Collection collection;
    int32_t page;
    int32_t shown; // the card whose figures and demonstration are up
    Demo demo;

    bool enter_saves; // unless the keyboard has walked to a button, which Enter then presses
    bool refocus;     // on the deck, since a dialog has been open
    BuilderDialog dialog;
    char typed[CLIPBOARD_SIZE];
    Error fault; // in what was typed
    ListState presets;
    int32_t new_champion; // offered in place of the deck's
} Builder;

// edits.c
void builder_load(Builder *builder, const App *app);
void builder_toggle_card(Builder *builder, App *app, int32_t card);
void builder_swap_champion(Builder *builder, const App *app);
void builder_replace_deck(Builder *builder, Deck deck);
void builder_copy_code(const Builder *builder, App *app, Ui *ui);
bool builder_take_code(Builder *builder, const App *app, const char *text);
void builder_save(Builder *builder, App *app);
void builder_cancel(const Builder *builder, App *app);

// cards.c
void builder_refill(Builder *builder, const App *app);
void builder_scroll(Builder *builder, int32_t steps);
void builder_list_deck(Builder *builder, App *app, Ui *ui, int32_t row);
void builder_list_collection(Builder *builder, App *app, Ui *ui, int32_t row); // under its filters

// dialogs.c
void builder_open_dialog(Builder *builder, BuilderDialog dialog);
void builder_list_dialog(Builder *builder, App *app, Ui *ui);

// details.c
void builder_draw_details(const Builder *builder, const App *app, Ui *ui, Box box);

#endif
