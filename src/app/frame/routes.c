// The one place that knows every screen.
#include "app/openers.h"

static void (*const without_arguments[])(App *app) = {
    [ROUTE_TITLE] = title_open,       [ROUTE_PLAY_SETUP] = play_setup_open,
    [ROUTE_SETTINGS] = settings_open, [ROUTE_HELP] = help_open,
    [ROUTE_DECKS] = decks_open,       [ROUTE_EXPEDITION] = expedition_open,
    [ROUTE_LADDER] = ladder_open,     [ROUTE_PUZZLES] = puzzles_open,
    [ROUTE_TUTORIAL] = tutorial_open, [ROUTE_SANDBOX] = sandbox_open,
    [ROUTE_LIBRARY] = replays_open,   [ROUTE_RECORD] = record_open,
    [ROUTE_FIND_GAME] = join_open,    [ROUTE_BIG_SCREEN] = big_screen_open,
};

bool app_open(App *app, Route route) {
    const NetworkRoute *network = &route.network;
    switch (route.to) {
    case ROUTE_TITLE:
    case ROUTE_PLAY_SETUP:
    case ROUTE_SETTINGS:
    case ROUTE_HELP:
    case ROUTE_DECKS:
    case ROUTE_EXPEDITION:
    case ROUTE_LADDER:
    case ROUTE_PUZZLES:
    case ROUTE_TUTORIAL:
    case ROUTE_SANDBOX:
    case ROUTE_LIBRARY:
    case ROUTE_RECORD:
    case ROUTE_FIND_GAME:
    case ROUTE_BIG_SCREEN:
        without_arguments[route.to](app);
        break;
    case ROUTE_ROOM_BATTLE:
        battle_open_in_room(app, route.dealt.runner, route.dealt.room);
        break;
    case ROUTE_NEW_BATTLE:
        return battle_start(app, route.request);
    case ROUTE_BATTLE:
        battle_open(app, route.battle.match, route.battle.path, route.battle.script);
        break;
    case ROUTE_CONTINUE:
        continue_open(app, route.path);
        break;
    case ROUTE_MODS:
        mods_open(app, route.path);
        break;
    case ROUTE_TAKE_OVER:
        take_over_open(app, route.loader);
        break;
    case ROUTE_REPLAY:
        replay_show(app, route.source);
        break;
    case ROUTE_VIEWER:
        viewer_open(app, route.shown);
        break;
    case ROUTE_STATISTICS:
        statistics_open(app, route.shown);
        break;
    case ROUTE_HOST:
        return network_host(app, network->choice, network->skip_lobby, network->error);
    case ROUTE_HOST_ON:
        return network_host_on(app, network);
    case ROUTE_JOIN:
        return network_join(app, network->address, network->skip_lobby, network->error);
    case ROUTE_WATCH:
        return network_watch(app, network->address, network->error);
    case ROUTE_REJOIN:
        return network_rejoin(app, network->skip_lobby, network->error);
    case ROUTE_SERVERS:
        servers_open(app, network->to_host);
        break;
    case ROUTE_SERVER:
        return server_open(app, network->address, network->to_host, network->error);
    case ROUTE_QUICK:
        return network_quick(app, network->address, network->mode_id, network->error);
    case ROUTE_OPENING:
        network_await_room(app, network->address, network->skip_lobby);
        break;
    case ROUTE_LOBBY:
        lobby_open(app, network->skip_lobby);
        break;
    }
    return true;
}
