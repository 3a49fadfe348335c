// The programs that `--vs run:COMMAND` puts in a battle.
#ifndef APP_BATTLE_PROGRAMS_H
#define APP_BATTLE_PROGRAMS_H

#include "app/app.h"
#include "match/match.h"

// Starts one for each of red's bots, unless `command` is NULL. Their faults become toasts.
bool programs_seat(App *app, Match *match, const char *command, Error *error);

// Tells the player if a bot has taken a program's place.
void programs_tell_of_stand_in(App *app, const Match *match);

#endif
