// The ways into the screens. Each opener pushes its screen over the present one.
#ifndef APP_SCREENS_H
#define APP_SCREENS_H

#include "app/app.h"

void title_open(App *app);
void play_setup_open(App *app);
void settings_open(App *app);
void help_open(App *app);
void decks_open(App *app);
void ladder_open(App *app);
void puzzles_open(App *app);
void tutorial_open(App *app);

// For every match that ends here, so that a ladder match still counts after Continue.
void ladder_count_match(App *app, const Match *match);

// Finds games, and takes a typed address.
void join_open(App *app);

#endif
