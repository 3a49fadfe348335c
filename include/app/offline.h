// Starting an ordinary match at this machine, from the set-up screen or the command line.
#ifndef APP_OFFLINE_H
#define APP_OFFLINE_H

#include "app/mode_choice.h"

typedef struct {
    ModeChoice choice;
    bool hotseat;
    BotLevel level;         // unless it is hotseat
    const char *program;    // from --vs run:COMMAND, in place of the level; or NULL
    Deck decks[SIDE_COUNT]; // an empty one is drawn at random
} OfflineRequest;

// On failure it tells the player and returns false.
bool offline_start(App *app, const OfflineRequest *request);

#endif
