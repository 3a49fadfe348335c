// Starting an ordinary match at this machine, from the set-up screen or the command line.
#ifndef APP_OFFLINE_H
#define APP_OFFLINE_H

#include "app/mode_choice.h"
#include "match/seating.h"

// Besides the profile's player, who is blue.
typedef enum {
    COMPANY_NONE,
    COMPANY_OPPONENT, // a second person, as red
    COMPANY_MATE,     // a second person, as blue2; only in a mode of four seats
} Company;

// Bots of `level` have the other seats, but a person's partner is at least `normal`.
Seating offline_seating(const Mode *mode, Company company, BotLevel level);

typedef struct {
    ModeChoice choice;
    Seating seating;
    const char *program;   // from --vs run:COMMAND, in place of red's bots; or NULL
    Deck decks[MAX_SEATS]; // an empty one is drawn at random
} OfflineRequest;

// As the log will name whoever has this seat.
LogPlayer offline_player(const App *app, const Seating *seating, int32_t seat);

// On failure it tells the player and returns false.
bool offline_start(App *app, const OfflineRequest *request);

#endif
