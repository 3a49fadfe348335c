// What the ladder, the puzzles and the tutorial share.
#ifndef APP_CAMPAIGN_SCRIPT_H
#define APP_CAMPAIGN_SCRIPT_H

#include "app/route.h"
#include "content/campaign.h"

// NULL, having told the player, if its files are wrong. Release it with free.
Campaign *campaign_open(App *app);

// Zeroed memory for a script's context; NULL, having told the player, if there is none.
void *script_allocate(App *app, size_t size);

// Opens a battle between the player and a red side that only the script moves. On failure it tells
// the player and releases the script.
void script_open_battle(App *app, const Rules *rules, LogHeader header, const char *red_name,
                        const BattleScript *script);

void script_submit(Match *match, const CommandList *commands);

// A row of cards, centred in `box`, each at most five cells wide.
void campaign_draw_cards(const App *app, Canvas *canvas, Box box, const Deck *cards);

#endif
