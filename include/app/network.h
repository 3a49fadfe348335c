// The ways into a network game. Each opens its screens, which go on to the battle by themselves.
#ifndef APP_NETWORK_H
#define APP_NETWORK_H

#include "app/mode_choice.h"

// Each returns false, having opened nothing, for what is wrong at once. With `skip_lobby` the match
// starts as soon as both players are there.
bool network_host(App *app, ModeChoice choice, bool skip_lobby, Error *error);
bool network_join(App *app, const char *address, bool skip_lobby, Error *error);
bool network_watch(App *app, const char *address, Error *error);
bool network_rejoin(App *app, Error *error);

#endif
