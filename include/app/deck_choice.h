// Picking a deck to play with: the player's saved ones that suit the mode, the presets, or a random
// one.
#ifndef APP_DECK_CHOICE_H
#define APP_DECK_CHOICE_H

#include "app/app.h"
#include "view/card_face.h"

// Why another deck takes the place of the profile's chosen one.
typedef enum {
    STAND_IN_NONE,
    STAND_IN_CHAMPIONS, // it has too many
    STAND_IN_MOD,       // these rules lack one of its cards
} StandIn;

typedef struct {
    int32_t slot;   // among the saved decks, or NONE
    int32_t preset; // or NONE; with neither the deck is random, and empty here
    char name[TITLE_SIZE];
    Deck deck;
    StandIn stands_in;
} DeckChoice;

// The one that the profile has chosen, or the starter if that does not suit the mode.
DeckChoice deck_choice_current(const App *app, int32_t mode);

// For a match that starts unasked: says so if another deck stands in for the chosen one.
void deck_choice_warn(App *app, int32_t mode);

// The first with this name, or else the random one.
DeckChoice deck_choice_named(const App *app, int32_t mode, const char *name);

// The saved deck that is chosen, or NONE.
int32_t deck_choice_slot(const App *app);

// Both make it the profile's, unless it is the random one, and the second saves. Among a host's
// cards it is chosen for that room alone.
void deck_choice_note(App *app, const DeckChoice *choice);
void deck_choice_keep(App *app, const DeckChoice *choice);

// A stepper two rows high, and the cards in the rest of `box`. Returns true when it changed.
bool deck_choice_widget(App *app, Ui *ui, Box box, const char *label, int32_t mode,
                        DeckChoice *choice);

// The same in half a page's width: no label, and the cards' pictures alone.
bool deck_choice_compact_widget(App *app, Ui *ui, Box box, int32_t mode, DeckChoice *choice);

// A deck's cards side by side; a random deck shows as question marks.
void deck_draw_cards(const App *app, Canvas *canvas, Box box, int32_t mode, const Deck *deck);

#endif
