// Opening a game.
#include "app/deck_choice.h"
#include "app/openers.h"

static bool open_room(App *app, const NetworkRoute *route) {
    const ModeChoice choice = route->choice;
    const bool skip_lobby = route->skip_lobby;
    const Settings *settings = profile_settings(app->profile);
    // A match with no guest to wait for is dealt before the lobby opens.
    const DeckChoice deck = deck_choice_current(app, choice.mode);
    char ids[DECK_IDS_SIZE];
    deck_to_ids(app->rules, &deck.deck, ids);
    OnlineOptions options = app_online_options(app, skip_lobby);
    options.persons[0].deck = ids;
    options.mode = choice.mode;
    options.arena = app->rules->arenas[choice.arena].id;
    options.wait_seconds = app->options.wait_seconds;
    // A script that sets a limit expects one table, as the command line has.
    options.party = options.tick_limit == 0;
    options.players = skip_lobby ? app->options.players : 0;
    options.has_seed = true;
    options.seed = app_next_seed(app);
    options.server = route->address;
    options.listed = route->listed;
    options.invite_out = app->options.server != NULL ? stdout : options.invite_out;
    // A game that flags start is the same whatever the profile remembers.
    if (!skip_lobby) {
        options.no_spectators |= !settings->allow_spectators;
        options.delay = app->options.delay != NONE ? app->options.delay : settings->input_delay;
        options.delay_from_ping = options.delay == NET_DELAY_FROM_PING;
    }
    // A delay that the player chose stays.
    options.delay_from_ping |=
        options.server != NULL && app->options.delay == NONE && options.delay == NET_DEFAULT_DELAY;
    app->online = online_host(&options, route->error);
    if (app->online == NULL) {
        return false;
    }
    if (options.server != NULL) {
        const NetworkRoute opening = {.address = options.server, .skip_lobby = skip_lobby};
        return app_open(app, (Route){.to = ROUTE_OPENING, .network = opening});
    }
    if (options.port == 0 && online_port(app->online) != DEFAULT_PORT) {
        app_toast(app, TOAST_INFO, "Port %d is in use, so this room has %d", DEFAULT_PORT,
                  online_port(app->online));
    }
    return app_open(app, (Route){.to = ROUTE_LOBBY, .network = {.skip_lobby = skip_lobby}});
}

bool network_host_on(App *app, const NetworkRoute *route) {
    return open_room(app, route);
}

bool network_host(App *app, ModeChoice choice, bool skip_lobby, Error *error) {
    return open_room(app, &(NetworkRoute){.choice = choice,
                                          .address = app->options.server,
                                          .listed = app->options.listed,
                                          .skip_lobby = skip_lobby,
                                          .error = error});
}
