// The deck builder edits copies of all ten decks, so that leaving can take everything back.
#ifndef APP_DECKS_BUILDER_H
#define APP_DECKS_BUILDER_H

#include "app/card_demo.h"
#include "collection.h"

enum {
    GRID_COLUMNS = 8,
    SEARCH_SIZE = 32,
    CARD_WIDTH = UI_WIDTH * TEXT_DOTS / GRID_COLUMNS,
    CARD_HEIGHT = 11 * DOTS / 4, // in the collection
};

typedef struct {
    char name[TITLE_SIZE];
    Deck deck;
    bool changed;
    bool borrowed; // a preset, until it is changed
} WorkingDeck;

typedef enum {
    DIALOG_NONE,
    DIALOG_NAME,
    DIALOG_PRESETS,
    DIALOG_CODE,
    DIALOG_CHAMPION,
    DIALOG_SWAP,
    DIALOG_LEAVE,
} BuilderDialog;

typedef struct {
    int32_t mode;
    WorkingDeck decks[DECK_SLOTS];
    WorkingDeck loaded[DECK_SLOTS];
    int32_t slot;

    int32_t filter, sort;
    char search[SEARCH_SIZE];
    bool searching;    // its field has the focus
    bool wants_search; // and is about to
    Collection collection;
    bool is_added[MAX_CARDS]; // by the host's mods on a visit, and by the player's own at home
    int32_t page, page_cards;
    int32_t shown; // the card whose figures and demonstration are up
    Demo demo;

    bool enter_saves; // the focus is on a card, which Space chooses, so Save wears the ring
    bool refocus;     // on the deck, since a dialog has been open
    BuilderDialog dialog;
    char typed[CLIPBOARD_SIZE];
    Error fault; // in what was typed
    ListState presets;
    int32_t offered; // a card for which another has to make way
    bool quitting;   // the question about leaving came from closing the window
} Builder;

// edits.c
void builder_load(Builder *builder, const App *app);
void builder_open_dialog(Builder *builder, BuilderDialog dialog);
void builder_toggle_card(Builder *builder, const App *app, int32_t card);
void builder_swap(Builder *builder, int32_t place); // for the offered card
void builder_rename(Builder *builder, const char *name);
void builder_name_after(Builder *builder, const char *preset);
void builder_replace_deck(Builder *builder, Deck deck);
void builder_copy_code(const Builder *builder, App *app, Ui *ui);
bool builder_take_code(Builder *builder, const App *app, const char *text);
void builder_save(Builder *builder, App *app);
bool builder_has_changes(const Builder *builder);
void builder_close(const Builder *builder, App *app);

// modded.c
void builder_find_added(Builder *builder, const App *app);
Collection builder_put_added_first(const Builder *builder, const Collection *cards);
const char *builder_first_missing(const Rules *rules, const SavedDeck *saved); // an id, or NULL

// Before a save. A changed deck that would cost the player one of their own moves to a free slot.
// False, having said so, when there is none.
bool builder_spare_own_decks(Builder *builder, App *app);

// cards.c
void builder_refill(Builder *builder, const App *app);
void builder_scroll(Builder *builder, int32_t steps);
void builder_list_deck(Builder *builder, App *app, Ui *ui, int32_t row);

// The search and the filters in two rows, and under them so many lines of cards.
void builder_list_collection(Builder *builder, App *app, Ui *ui, int32_t row, int32_t lines);

// dialogs.c
void builder_list_dialog(Builder *builder, App *app, Ui *ui);

// details.c
void builder_draw_details(const Builder *builder, const App *app, Ui *ui, Box box);
void builder_draw_details_wing(const Builder *builder, const App *app, Ui *ui, Box wing);

#endif
