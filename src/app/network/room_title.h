// The first line of a game in a list: whose it is, and which mods are on.
#ifndef APP_NETWORK_ROOM_TITLE_H
#define APP_NETWORK_ROOM_TITLE_H

#include "content/pack.h"
#include "gfx/ui.h"

// The owner's name gives way, so that a modded game never passes for a plain one.
void room_draw_title(Ui *ui, Box line, const char *owner, const ModList *mods);

#endif
