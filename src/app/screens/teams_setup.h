// The set-up screen's part for a mode of four seats: who sits where, and with which deck.
#ifndef APP_SCREENS_TEAMS_SETUP_H
#define APP_SCREENS_TEAMS_SETUP_H

#include "app/deck_choice.h"
#include "app/offline.h"

enum {
    TEAMS_SETUP_ROWS = 15
};

typedef struct {
    int32_t mode;
    Seating seating;
    DeckChoice decks[MAX_SEATS];
} TeamsSetup;

// As the settings remember it. `level` is for the bots that they do not name.
TeamsSetup teams_setup_read(const App *app, int32_t mode, bool hotseat, BotLevel level);

// Whether two at this machine are team-mates or opponents. A change is saved, and returns true.
bool teams_setup_company_widget(App *app, Ui *ui, Box box);

// A column for each team. Changes are saved.
void teams_setup_seats_widget(App *app, Ui *ui, Box box, TeamsSetup *setup);

#endif
