// The way into each screen, for app_open alone: `make lint-includes` lets no other source call
// these. Each pushes its screen, and app/route.h explains the arguments.
#ifndef APP_OPENERS_H
#define APP_OPENERS_H

#include "app/route.h"

void title_open(App *app);
void play_setup_open(App *app);
void settings_open(App *app);
void help_open(App *app);
void decks_open(App *app);
void expedition_open(App *app);
void ladder_open(App *app);
void puzzles_open(App *app);
void tutorial_open(App *app);
void sandbox_open(App *app);
void mods_open(App *app, const char *dropped);

bool battle_start(App *app, const BattleRequest *request);
void battle_open(App *app, Match *match, const char *path, const BattleScript *script);
void battle_open_in_room(App *app, Runner *runner, BattleRoom room);

void replays_open(App *app);
void record_open(App *app);
void continue_open(App *app, const char *path);
void take_over_open(App *app, MatchLoader *loader);
void replay_show(App *app, ReplaySource source);
void viewer_open(App *app, ShownReplay shown);
void statistics_open(App *app, ShownReplay shown);

void join_open(App *app);
bool network_host(App *app, ModeChoice choice, bool skip_lobby, Error *error);
bool network_host_on(App *app, const NetworkRoute *route);
bool network_join(App *app, const char *address, bool skip_lobby, Error *error);
bool network_watch(App *app, const char *address, Error *error);
bool network_rejoin(App *app, bool skip_lobby, Error *error);
bool network_quick(App *app, const char *server, const char *mode_id, Error *error);
void network_await_room(App *app, const char *server, bool skip_lobby);
void servers_open(App *app, bool to_host);
bool server_open(App *app, const char *address, bool to_host, Error *error);
void lobby_open(App *app, bool automatic);
void big_screen_open(App *app);

#endif
