// The ways into the screens. Each opener pushes its screen over the present one.
#ifndef APP_SCREENS_H
#define APP_SCREENS_H

#include "app/app.h"

void title_open(App *app);
void play_setup_open(App *app);
void settings_open(App *app);
void help_open(App *app);

// Finds games, and takes a typed address.
void join_open(App *app);

#endif
