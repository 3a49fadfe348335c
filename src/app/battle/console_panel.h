// The console in the window: a panel over an offline match, which waits while it is open.
#ifndef APP_BATTLE_CONSOLE_PANEL_H
#define APP_BATTLE_CONSOLE_PANEL_H

#include "display.h"

// The screen below takes a match that `new`, `load` or `reset` made, onto the same BattleDisplay,
// and destroys its old one. If it cannot, the console closes.
typedef bool MatchAdopter(void *context, Match *match);

void console_panel_open(BattleDisplay *display, MatchAdopter *adopt, void *context);

#endif
